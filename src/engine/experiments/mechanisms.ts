/** Causes that predict no figure, and so are told from their rivals by an experiment. */
import type { Field } from "../../core/fields.js";
import { power, powerOfTen, square } from "../../math/linalg/portable.js";
import { epsilonOf, isCoarse } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { diag, diagonal, lengths } from "../../spec/notation/algebra.js";
import type { Wording } from "../diagnosis/hypothesis.js";
import type { Occurrence } from "../diagnosis/occurrence.js";
import { missOf, soundTrace } from "../diagnosis/retrace/trace.js";
import { withNumbers } from "../run/cells.js";
import { withCells } from "../run/units.js";
import type { Experiment } from "./experiment.js";
import { fresh, offsetsOf, blueprintOf } from "./fresh.js";
import type { Probe } from "./needs.js";
import type { Onset } from "./onset.js";
import { constantColumn, great, offset, small, weakAxis, type Trait } from "./traits.js";

/** What is known of a cause so far, and the means to learn more. */
export interface Inquiry {
  example: Occurrence;
  /** Those of its failures that are well past their bounds. */
  members: Occurrence[];
  needs: Trait[];
  onset?: Onset;
  /** What the other unexplained failures of the same stage need. They may be of this defect too. */
  kin: Trait[][];
  probe: Probe;
  experiment: Experiment;
}

type Mechanism = (inquiry: Inquiry) => Promise<Wording | undefined> | Wording | undefined;

/** The largest error in the fit, relative to the largest variance. */
function errorOfFit(evidence: Evidence): number {
  const fields: Field[] = ["scale", "components", "variances"];
  const misses = fields
    .filter((field) => evidence.has(field))
    .map((field) => missOf(soundTrace(evidence), field));
  return Math.max(...misses.map(({ error, size }) => error / size));
}

/** E[x²] − E[x]² errs by about ε·μ². Its rivals err by a multiple of μ, or from some μ on. */
const onePass: Mechanism = async ({ members, needs, onset, experiment }) => {
  const example = members.find(
    ({ problem, stage }) =>
      stage === "fit" && !problem.kernel && problem.variance(0) > 0 && problem.n > 4,
  );
  if (!example || !(needs.includes(offset) || onset?.along === "offset")) return undefined;
  const { problem } = example;
  const { precision } = problem.setting;
  const [offsets, μ] = [offsetsOf(problem), problem.columns.map(({ mean }) => mean)];
  const present = (epsilonOf(precision) * square(problem.offset)) / problem.variance(0);

  let near = 0;
  for (const predicted of isCoarse(precision)
    ? [3e-4, 1e-3, 3e-3, 1e-2]
    : [1e-9, 1e-7, 1e-5, 1e-3]) {
    const factor = Math.sqrt(predicted / present);
    const moved = withCells(withNumbers(problem.request), (x, j) =>
      offsets[j] > 10 ? x - μ[j] + factor * μ[j] : x,
    );
    const judged = await experiment.run(moved);
    const error = judged?.isReadable ? errorOfFit(judged.evidence) : NaN;
    if (error > 30 * Math.sqrt(problem.n) * predicted) return undefined;
    if (error > predicted / 300) near++;
  }
  if (near < 3) return undefined;
  return {
    id: "one-pass",
    cause:
      "Cancellation: the error grows with the square of the mean, as in the one-pass formula E[x²] − E[x]².",
    remedy: "Subtract the mean first, and only then square and sum.",
  };
};

/** A power of two changes no digit of a sound computation, unless that is in decimals. */
const absoluteSize: Mechanism = ({ example, needs, onset, kin, members }) =>
  onset?.along === "spread" ||
  ((needs.includes(small) || needs.includes(great)) &&
    kin.length === 0 &&
    members.length > 2 &&
    !example.problem.digits)
    ? {
        id: "absolute-threshold",
        cause:
          "The result depends on the data's units: some threshold, constant or range of numbers is absolute.",
        remedy: "Make every tolerance and added constant relative to the size of the data.",
      }
    : undefined;

/** A trait is beside the point if the same stage also fails on inputs that have nothing unusual. */
const turnsOn = (trait: Trait, { needs, kin }: Inquiry): boolean =>
  needs.includes(trait) && kin.every(({ length }) => length > 0);

const constant: Mechanism = (inquiry) =>
  turnsOn(constantColumn, inquiry)
    ? {
        id: "zero-variance",
        cause: "A constant column is mishandled.",
        remedy:
          "Detect it by comparing the cells, as its computed spread need not be 0. Keep its place in every axis, and never divide by its spread.",
      }
    : undefined;

/** A variance this far below the largest is zero but for the rounding of the data. */
const NULL = 1e-12;

const asksForNullAxis = ({ problem, root }: Occurrence): boolean =>
  root.part !== "count" && problem.variance(problem.k - 1) <= NULL * problem.variance(0);

const nullAxis: Mechanism = (inquiry) =>
  turnsOn(weakAxis, inquiry) && inquiry.members.every(asksForNullAxis)
    ? {
        id: "zero-variance",
        cause: "An axis without variance is mishandled.",
        remedy:
          "Do not divide by, or take the root of, a variance that may be zero or just below. Complete the axes to an orthonormal set, or return fewer.",
      }
    : undefined;

/** An unfinished iteration leaves a residual r, and a variance that is θᵀCθ but for r². */
function isUnfinished({ C, Θ, λ, bounds, problem }: Evidence): boolean {
  if (!λ) return false;
  const along = diagonal(Θ.T.times(C.times(Θ)));
  const r = lengths(C.times(Θ).minus(Θ.times(diag(along)))).largest;
  const [[errors], [variances]] = [λ.minus(along).toNumbers(), along.toNumbers()];
  const isSecondOrder = (error: number, i: number): boolean =>
    Math.abs(error) <= bounds.variance + (30 * square(r)) / Math.max(variances[i], r);
  return (
    r > bounds.variance && variances[0] > problem.variance(0) / 10 && errors.every(isSecondOrder)
  );
}

/** Any iteration is exact where k variances fall steeply and the rest are zero. A mistake in a formula is not. */
const stoppedEarly: Mechanism = async ({ example, members, probe, experiment }) => {
  const isLinear = ({ stage, problem, judged }: Occurrence): boolean =>
    stage === "fit" && !problem.kernel && judged.isReadable;
  const tried = members.filter(isLinear).slice(0, 10);
  if (
    !isLinear(example) ||
    2 * tried.filter(({ root }) => isUnfinished(root.evidence)).length <= tried.length
  )
    return undefined;

  for (const { problem } of [example, ...tried.slice(0, 3)]) {
    // A solver knows nothing of the options, so a failure that needs one is something else.
    const blueprint = { ...blueprintOf(problem), options: {} };
    for (const k of new Set([1, Math.min(blueprint.k, 3)])) {
      const slow = { ...blueprint, k, profile: (i: number) => power(0.96, i) };
      if (!(await probe(fresh(slow, k, experiment.subject)))) continue;
      const steep = { ...blueprint, k, profile: (i: number) => (i < k ? powerOfTen(-i) : 0) };
      for (const seed of [1, 2])
        if ((await probe(fresh(steep, seed, experiment.subject))) !== false) return undefined;
      return {
        id: "stopped-early",
        cause:
          "The solver only approximates, or stops early: it is right where the variances fall steeply, and not where they are close.",
        remedy: "Iterate until ‖Cθ − λθ‖ is at the level of rounding, or use an exact solver.",
      };
    }
  }
  return undefined;
};

export async function mechanismOf(inquiry: Inquiry): Promise<Wording | undefined> {
  for (const mechanism of [onePass, absoluteSize, nullAxis, constant, stoppedEarly]) {
    const wording = await mechanism(inquiry);
    if (wording) return wording;
  }
  return undefined;
}
