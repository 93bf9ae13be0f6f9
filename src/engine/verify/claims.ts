/** The variances that a reading claims, against the true ones: enough to rule most readings out. */
import { add, length, multiply, subtract, toNumber, type Vector } from "../../spec/algebra.js";
import { boundsOf } from "../../spec/bounds.js";
import { conversionOf } from "../../spec/conversion.js";
import type { Reading } from "./readings.js";

export interface Claim {
  /** Which component it is about. */
  index: number;
  /** How far it is from the true variance, beyond what rounding in print explains. */
  error: number;
  isRight: boolean;
}

/** @param bound in units of β */
function claims(
  { problem, conventions }: Reading,
  field: "variances" | "singularValues" | "varianceRatios",
  bound: number,
  values: Vector = [],
  radii: Vector = [],
): Claim[] {
  const β = boundsOf(problem, conventions).variance;
  const widened = values.map((x, i) => add(x, radii[i] ?? 0));
  const whole = field === "varianceRatios" ? problem.truth.totalVariance : 1;
  const [stated, most] = conversionOf(field, problem, conventions, [])
    .toLaws([values, widened])
    .map((row) => row.map((x) => multiply(x, whole)));
  return stated.map((λ, index) => {
    const distance = Math.abs(toNumber(subtract(λ, problem.variances[index] ?? 0)));
    const error = distance - toNumber(subtract(most[index], λ));
    const isFree = field === "varianceRatios" && problem.totalVariance <= β;
    return { index, error, isRight: isFree || error <= bound * β };
  });
}

/** A squared length has the error of its variance and that of a unit vector's length. */
export const loadingClaims = (reading: Reading): Claim[] =>
  claims(reading, "variances", 2, reading.loadings?.squares, reading.loadings?.radii);

export function claimsOf(reading: Reading): Claim[] {
  const { problem, fields, radii = {} } = reading;
  return [
    ...claims(reading, "variances", 1, fields.variances, radii.variances),
    ...claims(reading, "singularValues", 1, fields.singularValues, radii.singularValues),
    ...claims(reading, "varianceRatios", problem.d, fields.varianceRatios, radii.varianceRatios),
    ...loadingClaims(reading),
  ];
}

/** Figures this close were meant as the same thing. */
const ROUGHLY = 1e-4;

/** How many claims are roughly right; none unless half are, since a tiny variance fits anything. */
export function roughlyRight(reading: Reading): number {
  const all = claimsOf(reading);
  const right = all.filter(
    ({ index, error }) => error <= ROUGHLY * reading.problem.variance(index),
  );
  return 2 * right.length >= all.length ? right.length : 0;
}

/** How many variances, lengths and directions are roughly right: picks what a wrong result meant. */
export function agreement(reading: Reading): number {
  const { problem, fields, radii, loadings } = reading;
  const axes = (fields.components ?? []).map((v, i) => {
    const [size, u] = [length(v), problem.truth.components[i] ?? []];
    const overlap = u.reduce<number>((sum, x, j) => sum + toNumber(x) * toNumber(v[j] ?? 0), 0);
    const isUnit =
      !loadings && Math.abs(size - 1) <= ROUGHLY + length(radii?.components?.[i] ?? []);
    return Number(isUnit) + Number(Math.abs(overlap) > 0.999 * size);
  });
  return axes.reduce((a, b) => a + b, roughlyRight(reading));
}
