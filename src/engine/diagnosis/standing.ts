/** Whether a symptom is a defect's own doing, or only passes on an earlier mistake in the same reply. */
import { tierOf } from "../../spec/tier.js";
import { factorsTo, lengthsOf, cellsOf, times, total } from "./retrace/cells.js";
import { missBy, soundTrace } from "./retrace/trace.js";
import { isOrdinary } from "./seeds.js";
import { attempt, canRetrace, followsFromUpstream } from "./support.js";
import { isMalformed, type Part, type Symptom } from "./symptom.js";

/**
 * `follows`: it is just what the earlier mistakes make of it. `doubtful`: it is not, but they may
 * reach it in ways that the reply does not show, so only a prediction can give it a cause of its own.
 * `unknown`: this input cannot tell.
 */
export type Dependence = "own" | "doubtful" | "follows" | "unknown";

const [CLOSE, ROUNDED] = [1e-2, 1e-6];

const isAfter = ({ upstream }: Symptom, ...parts: Part[]): boolean =>
  upstream.some(({ part }) => parts.includes(part));

/** Whether the scores have the variances that the subject states, as those of other data would. */
function haveOwnVariances({ evidence }: Symptom): boolean {
  const { returned, options, n } = soundTrace(evidence);
  if (!evidence.has("variances") || options.whiten) return true;
  const [variances] = cellsOf(returned("variances"));
  const ofScores = lengthsOf(returned("scores")).map((length) => length * length);
  return [n - 1, n, 1].some((divisor) =>
    variances.every((λ, i) => Math.abs(ofScores[i] / divisor - λ) <= CLOSE * variances[0]),
  );
}

/** Whether the ratios are the subject's own variances over some total. */
function areInProportion({ evidence }: Symptom): boolean {
  const trace = soundTrace(evidence);
  if (!evidence.has("variances")) return true;
  const [λ, ratios] = [trace.returned("variances").T, trace.returned("varianceRatios").T];
  const { error, size } = missBy(times(λ, factorsTo(λ, ratios)).T, "varianceRatios", trace);
  return error <= CLOSE * size;
}

/** Whether the parts could all be right for data that the subject changed before it began. */
function mayShareHiddenData(symptom: Symptom): boolean {
  const { part } = symptom;
  if (part === "scale" || part === "components") return false;
  if (part === "varianceRatios") return areInProportion(symptom);
  if (part === "scores") return haveOwnVariances(symptom);
  if (part === "newScores" || part === "fitScores") return isAfter(symptom, "scores", "components");
  return (
    part !== "reconstruction" || !symptom.evidence.has("newScores") || !symptom.evidence.has("mean")
  );
}

/**
 * A wrong fit can move the count, but the subject's own ratios are then wrong too, and bear that
 * count out: they reach the target with the last one and not before, or no axis is left to add.
 */
function standingOfCount({ evidence, judged, upstream }: Symptom): Dependence {
  if (!evidence.has("varianceRatios")) return "unknown";
  const ofRatios = upstream.find(({ part }) => part === "varianceRatios");
  if (!ofRatios && !judged.blocked.includes("variance-ratios")) return "own";

  const { n, d, kept, options } = evidence;
  const [ratios] = evidence.returned("varianceRatios").toNumbers();
  const target = options.varianceTarget ?? 1;
  const isEnough = total(ratios) >= target - ROUNDED || kept >= Math.min(n - 1, d);
  if (isEnough && total(ratios.slice(0, -1)) < target + ROUNDED) return "follows";
  // Ratios with a defect of their own are no witness.
  return ofRatios && standing(ofRatios) !== "follows" ? "unknown" : "own";
}

/** The first figure that is not finite, where the subject had no zero to divide by and no overflow. */
function breaksDownHere({ part, evidence }: Symptom): boolean {
  const divisors = (["scale", "variances"] as const).filter((field) => evidence.gives(field));
  return (
    isMalformed(part, evidence) &&
    tierOf(evidence.problem) !== "extreme" &&
    divisors.every((field) => evidence.returned(field).cells[0].every((x) => +x > 0))
  );
}

function standingOf(symptom: Symptom): Dependence {
  const { evidence, part, upstream } = symptom;
  // No mean or scale keeps axes from being orthonormal.
  if (upstream.length === 0 || symptom.breaches[0].law.id === "orthonormality") return "own";
  if (upstream.some((source) => isMalformed(source.part, evidence))) return "unknown";
  if (part === "count") return standingOfCount(symptom);
  if (!canRetrace(symptom)) return "unknown";
  // On an odd input a mistake can spread in many ways.
  const isOdd =
    !isOrdinary(symptom) ||
    (evidence.problem.scalesConstantColumn && isAfter(symptom, "mean", "scale"));
  if (isOdd) return breaksDownHere(symptom) ? "own" : "unknown";
  if (followsFromUpstream(symptom)) return "follows";
  return attempt(() => mayShareHiddenData(symptom), false) ? "doubtful" : "own";
}

const standings = new WeakMap<Symptom, Dependence>();

export function standing(symptom: Symptom): Dependence {
  const known = standings.get(symptom) ?? standingOf(symptom);
  standings.set(symptom, known);
  return known;
}
