import type { Declared, Divisor, Weighting } from "../core/contract.js";
import type { Field } from "../core/fields.js";

/** The habits of one subject: how its replies are to be read, and how accurate they must be. */
export interface Conventions extends Pick<
  Declared,
  "precision" | "tolerance" | "rankCutoff" | "scoresCentered" | "uncentredScale"
> {
  divisor: Divisor;
  scaleDivisor: "n-1" | "n";
  /** How each of those divisors takes in the weights of the rows. */
  weighting: Weighting;
  scaleWeighting: Weighting;
  /** Its probabilistic model divides by n, as maximum likelihood does, whatever its variances do. */
  modelOverN: boolean;
  /** Those of the two divisors that are only assumed: no declaration and no reply has shown them. */
  assumed: ("divisor" | "scaleDivisor")[];
  /** The fields that it gives for ordinary data or was found to offer, and so must give throughout. */
  promised: { linear: Field[]; kernel: Field[] };
}

/** What a description declares, and the usual habits where it is silent. */
export const declaredConventions = (description: Declared): Conventions => ({
  precision: description.precision,
  tolerance: description.tolerance,
  rankCutoff: description.rankCutoff,
  scoresCentered: description.scoresCentered,
  uncentredScale: description.uncentredScale,
  divisor: description.divisor ?? "n-1",
  scaleDivisor: description.scaleDivisor ?? "n-1",
  weighting: "frequency",
  scaleWeighting: "frequency",
  modelOverN: false,
  assumed: (["divisor", "scaleDivisor"] as const).filter((name) => !description[name]),
  promised: { linear: [], kernel: [] },
});
