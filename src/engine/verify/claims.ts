/** The variances that a reading claims, against the true ones: enough to rule most readings out. */
import { Evidence } from "../../spec/evidence.js";
import { Matrix } from "../../spec/notation/matrix.js";
import { add, type Real } from "../../spec/notation/real.js";
import type { Reading } from "./readings.js";

export interface VarianceClaim {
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
  values: Real[] = [],
  radii: Real[] = [],
): VarianceClaim[] {
  const evidence = new Evidence(problem, { fields: {}, log: "" }, conventions);
  const β = evidence.bounds.variance;
  const widened = values.map((x, i) => add(x, radii[i] ?? 0));
  const [stated, most] = [values, widened]
    .map((list) => evidence.conversion(field).toLaws(problem.matrix([list])))
    .map((list) => (field === "varianceRatios" ? list.times(evidence.totalVariance) : list));
  return values.map((_, index) => {
    const λ = stated.nth(index + 1);
    const error = λ.minus(problem.λ.nth(index + 1)).size - most.nth(index + 1).minus(λ).value;
    const isFree = field === "varianceRatios" && problem.totalVariance <= β;
    return { index, error, isRight: isFree || error <= bound * β };
  });
}

/** A squared length has the error of its variance and that of a unit vector's length. */
export const loadingClaims = (reading: Reading): VarianceClaim[] =>
  claims(reading, "variances", 2, reading.loadings?.squares, reading.loadings?.radii);

export function claimsOf(reading: Reading): VarianceClaim[] {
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
    const [size, u] = [new Matrix([v]).size, problem.truth.components[i] ?? []];
    const overlap = u.reduce<number>((sum, x, j) => sum + +x * +(v[j] ?? 0), 0);
    const isUnit =
      !loadings && Math.abs(size - 1) <= ROUGHLY + new Matrix([radii?.components?.[i] ?? []]).size;
    return Number(isUnit) + Number(Math.abs(overlap) > 0.999 * size);
  });
  return axes.reduce((a, b) => a + b, roughlyRight(reading));
}
