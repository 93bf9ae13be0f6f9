import type { Declared, Divisor } from "../core/contract.js";
import type { Field } from "../core/fields.js";

/** The habits of one subject: how its replies are to be read, and how accurate they must be. */
export interface Conventions extends Pick<Declared, "precision" | "tolerance" | "scoresCentered"> {
  divisor: Divisor;
  scaleDivisor: "n-1" | "n";
  /** Those of the two that are only assumed: no declaration and no reply has shown them. */
  assumed: ("divisor" | "scaleDivisor")[];
  /** The fields that it gives for ordinary data, and so must give throughout. */
  promised: { linear: Field[]; kernel: Field[] };
}

/** What a description declares, and the usual habits where it is silent. */
export const declaredConventions = (description: Declared): Conventions => ({
  precision: description.precision,
  tolerance: description.tolerance,
  scoresCentered: description.scoresCentered,
  divisor: description.divisor ?? "n-1",
  scaleDivisor: description.scaleDivisor ?? "n-1",
  assumed: (["divisor", "scaleDivisor"] as const).filter((name) => !description[name]),
  promised: { linear: [], kernel: [] },
});
