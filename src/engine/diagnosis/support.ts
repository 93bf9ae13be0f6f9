/** Whether a reply is what a PCA with one mistake in it would give. */
import type { Field } from "../../core/fields.js";
import type { Matrix } from "../../spec/notation/matrix.js";
import { cellsOf } from "./retrace/cells.js";
import { recently } from "./retrace/recently.js";
import { scatterAlong } from "./retrace/steps.js";
import { due, missBy, missOf, retraced, soundTrace } from "./retrace/trace.js";
import type { Changes, Miss, Trace } from "./retrace/trace.js";
import { isField, type Part, type Symptom } from "./symptom.js";

/** `possible`: the reply fits, but so closely to the truth that much else would fit too. */
export type Support = "shown" | "possible" | "refuted";

/** A prediction is shown if it leaves this share of the error, or only rounding and a thirtieth. */
const [EXACT, WITHIN_ROUNDING] = [1e-4, 1 / 30];

/** One that leaves more than this share, besides rounding, is refuted. */
const ROUGH = 1e-2;

/** Retracing keeps a few copies of the table. */
const MOST_CELLS = 12_000_000;

/** Two mistakes at once are looked for only in a table this small. */
const MOST_FOR_TWO = 20_000;

const listIn = (trace: Trace, field: Field): number[] => cellsOf(trace.returned(field))[0];

/** For each part that is wrong, the steps that go on from it as it came back. */
const AS_RETURNED: Partial<Record<Part, (trace: Trace) => Changes>> = {
  mean: (trace) => ({ mean: () => listIn(trace, "mean") }),
  scale: (trace) => ({ scale: () => listIn(trace, "scale").map((s) => s || 1) }),
  components: () => ({ scatter: scatterAlong }),
  singularValues: (trace) => ({ scatter: () => listIn(trace, "singularValues").map((σ) => σ * σ) }),
  variances: (trace) => ({
    scatter: ({ divisor }) => listIn(trace, "variances").map((λ) => λ * divisor),
  }),
  varianceRatios: (trace) => ({ shares: () => listIn(trace, "varianceRatios") }),
  newScores: (trace) => ({ newScores: () => trace.returned("newScores") }),
};

export const canRetrace = ({ evidence: { n, d, kept }, part }: Symptom): boolean =>
  (["count", "mean", "scale"].includes(part) || (isField(part) && kept > 0)) && n * d <= MOST_CELLS;

/**
 * The ways in which a part could be right: after the subject's own earlier mistakes or without
 * them, and under each divisor that it may have.
 */
export const startsOf = recently((symptom: Symptom): Trace[] => {
  const { evidence, upstream, given } = symptom;
  const sound = retraced(soundTrace(evidence), given?.changes ?? {});
  const mistakes = upstream
    .filter(({ part }) => isField(part) && evidence.has(part))
    .map(({ part }) => AS_RETURNED[part]?.(sound))
    .reduceRight<Changes>((all, more) => ({ ...all, ...more }), {});

  let traces = [...new Set([retraced(sound, mistakes), sound])];
  for (const name of evidence.conventions.assumed) {
    if (name === "scaleDivisor" && !evidence.options.scale) continue;
    const other = () => (evidence.conventions[name] === "n" ? "n-1" : "n");
    const change: Changes = name === "divisor" ? { convention: other } : { scaleDivisor: other };
    traces = [...traces, ...traces.map((trace) => retraced(trace, change))];
  }
  return traces;
});

/** A reply may be wrong in any way, and steps that cannot even be run on it do not explain it. */
export function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** How far a field is from what some steps give. One that is malformed is infinitely far. */
const gapOf = (trace: Trace, field: Field): number =>
  (trace.gaps[field] ??= trace.evidence.has(field) ? missOf(trace, field).error : Infinity);

/** What rounding may leave of a miss: the law's own bound, and that of the prediction itself. */
function roundingOf(symptom: Symptom, field: Field, size: number): number {
  const { evidence, upstream } = symptom;
  const { ratio = 1 } = [symptom, ...upstream].find(({ part }) => part === field) ?? {};
  const bound = gapOf(soundTrace(evidence), field) / ratio;
  return 4 * (bound || 0) + (10 * evidence.bounds.backward + 1e-13) * size;
}

function graded({ error, size }: Miss, gap: number, rounding: number): Support {
  // Steps that break down may well be what made the reply do so.
  if (!Number.isFinite(size)) return gap === Infinity ? "possible" : "refuted";
  if (!Number.isFinite(error)) return "refuted";
  // Many mistakes give zeros, so those show none of them.
  const whole = Math.min(gap, size);
  const isClose = error <= EXACT * whole || error <= Math.min(rounding, WITHIN_ROUNDING * whole);
  if (isClose && size > 0 && gap > rounding) return "shown";
  return error <= rounding + ROUGH * (whole || gap) ? "possible" : "refuted";
}

export const bestOf = (supports: Support[]): Support =>
  (["shown", "possible"] as const).find((each) => supports.includes(each)) ?? "refuted";

/** Asks of each start in turn, until one shows it. */
function overStarts(symptom: Symptom, weigh: (start: Trace) => Support): Support {
  const supports: Support[] = [];
  for (const start of canRetrace(symptom) ? startsOf(symptom) : []) {
    supports.push(attempt(() => weigh(start), "refuted"));
    if (supports.includes("shown")) break;
  }
  return bestOf(supports);
}

/** A hypothesis must do far better than the best of the starts does without it. */
function leastOver(symptom: Symptom, gapAt: (start: Trace) => number): number {
  const starts = [symptom, symptom.given?.to ?? []].flat().flatMap(startsOf);
  return Math.min(
    ...starts.map((start) => attempt(() => gapAt(start), NaN)).filter((gap) => gap >= 0),
  );
}

/** Whether steps with these changes give what came back in a field; by default, in the wrong one. */
export function supportOfSteps(symptom: Symptom, changes: Changes, part = symptom.part): Support {
  return overStarts(symptom, (start) => {
    const trace = retraced(start, changes);
    if (!isField(part))
      return trace.count !== trace.k ? "refuted" : start.count === trace.k ? "possible" : "shown";
    const gap = leastOver(symptom, (each) => gapOf(each, part));
    const miss = missOf(trace, part, ROUGH * gap + roundingOf(symptom, part, 1));
    return graded(miss, gap, roundingOf(symptom, part, miss.size));
  });
}

/** A change to the finished figures of a field. */
export type Distortion = (due: Matrix, returned: Matrix, trace: Trace, field: Field) => Matrix;

export function supportOfFigures(symptom: Symptom, distort: Distortion): Support {
  const { part: field, evidence } = symptom;
  if (!isField(field)) return "refuted";
  return overStarts(symptom, (start) => {
    const right = due(start, field);
    const miss = missBy(distort(right, start.returned(field), start, field), field, start);
    const gapAt = (each: Trace): number =>
      field === "components" ? missBy(right, field, each).error : gapOf(each, field);
    const gap = evidence.has(field) ? leastOver(symptom, gapAt) : Infinity;
    return graded(miss, gap, roundingOf(symptom, field, miss.size));
  });
}

/** Whether a wrong part is right, given the wrong parts that it is computed from. */
export function followsFromUpstream(symptom: Symptom): boolean {
  const { part, evidence } = symptom;
  const fits = (trace: Trace): Support => {
    if (!isField(part)) return trace.count === trace.k ? "possible" : "refuted";
    const miss = missOf(trace, part);
    return graded(miss, gapOf(soundTrace(evidence), part), roundingOf(symptom, part, miss.size));
  };
  return overStarts(symptom, fits) !== "refuted";
}

/** How far the wrong part is from what the steps give before any hypothesis is tried. */
function startingGap(symptom: Symptom): number {
  const start = startsOf(symptom).at(-1) as Trace;
  return isField(symptom.part) ? gapOf(start, symptom.part) : start.count;
}

function remainderOf(changes: Changes, symptom: Symptom): Symptom | undefined {
  const { n, d } = symptom.evidence;
  if (n * d > MOST_FOR_TWO || !canRetrace(symptom)) return undefined;
  const rest = { ...symptom, given: { changes, to: symptom } };
  const changesAnything = attempt(() => startingGap(rest) !== startingGap(symptom), false);
  return changesAnything && !followsFromUpstream(rest) ? rest : undefined;
}

const remainders = recently((_: Symptom) => new Map<Changes, Symptom | undefined>());

/** The symptom that is left once a mistake is taken as made. Undefined if none is, or if the mistake changes nothing. */
export function leftAfter(mistake: Changes, symptom: Symptom): Symptom | undefined {
  const known = remainders(symptom);
  if (!known.has(mistake)) known.set(mistake, remainderOf(mistake, symptom));
  return known.get(mistake);
}
