/**
 * A printed figure stands for an interval, and a printed result is right if some right result lies
 * in those intervals. So the nearest right result is sought there, and the laws judge that one
 * under their usual bounds. Widening the bounds instead would add about √d·λ₁ times the last place
 * to each, which hides whole small components.
 */
import type { Field } from "../../core/contract.js";
import { dots, entrywise, largest, multiply, toNumber, zerosLike } from "../../spec/algebra.js";
import type { Matrix, Vector } from "../../spec/algebra.js";
import { FIELDS, rowsOf, withRows, type Fields } from "../../spec/answer.js";
import { Evidence } from "../../spec/evidence.js";
import { groups } from "../../spec/groups.js";
import * as linalg from "../../math/linalg/index.js";

const F = linalg.float64;

interface Axes {
  axes: Matrix;
  /** How far the axes that were really computed may be from these. */
  doubt: number;
}

/**
 * Each figure moved as near to the truth as its interval allows. This decides the verdict.
 * @param printed well-formed, and in float arithmetic
 */
export const nearestResult = (printed: Evidence, radii: Fields): Fields =>
  figuresAround(nearestAxes(printed, radii.components as Matrix), printed, radii, true);

/**
 * A failing result with only its faults left: figures that cannot reach the truth stay as printed,
 * and wrong axes are made orthonormal where rounding explains that they are not.
 */
export function faultsAlone(printed: Evidence, radii: Fields): Fields {
  const R = radii.components as number[][];
  const nearest = nearestAxes(printed, R);
  const isWrong = (axis: Vector, i: number): boolean => axis === printed.V[i];
  const wrong = F.matrix(nearest.axes.filter(isWrong) as number[][]);
  const right = F.matrix(nearest.axes.filter((axis, i) => !isWrong(axis, i)) as number[][]);
  const squared = linalg.orthonormalize(F, wrong, right);
  const moved = linalg.frobenius(F, linalg.subtract(F, squared, wrong));
  if (!(moved <= 2 * linalg.frobenius(F, F.matrix(R))))
    return figuresAround(nearest, printed, radii, false);
  const replacements = linalg.toArrays(squared);
  const axes = nearest.axes.map((axis, i) =>
    isWrong(axis, i) ? (replacements.shift() as Vector) : axis,
  );
  return figuresAround(
    { axes, doubt: nearest.doubt + 3 * linalg.frobenius(F, F.matrix(R)) },
    printed,
    radii,
    false,
  );
}

/** @param partWay whether a figure that cannot reach the truth moves to the edge of its interval */
function figuresAround(
  { axes, doubt }: Axes,
  printed: Evidence,
  radii: Fields,
  partWay: boolean,
): Fields {
  const { problem, answer, conventions } = printed;
  let figures: Fields = { ...answer.fields, components: axes };
  const evidence = new Evidence(problem, { ...answer, fields: figures }, conventions);

  for (const field of FIELDS.filter((field) => field !== "components" && evidence.has(field))) {
    const { toSubject } = evidence.conversion(field);
    const ideal = idealOf(field, evidence);
    // What is computed from the axes is only as certain as they are.
    const slack = /scores|reconstruction/i.test(field) ? 2 * doubt * evidence.longestRow : 0;
    const [truth, beyond] = [ideal, entrywise(ideal, (x) => toNumber(x) + slack)].map(
      (rows) => toSubject(rows) as number[][],
    );
    const [cells, R] = [answer.fields, radii].map((fields) => rowsOf(fields, field) as number[][]);
    const moved = entrywise(cells, (_, i, j) => {
      const [x, target] = [cells[i][j], truth[i][j]];
      const radius = R[i][j] + Math.abs(beyond[i][j] - target);
      if (Math.abs(target - x) <= radius) return target;
      return partWay ? x + Math.sign(target - x) * radius : x;
    });
    figures = withRows(figures, field, moved);
  }
  return figures;
}

/** What a field should hold, given the axes, in the laws' conventions. */
function idealOf(field: Field, evidence: Evidence): Matrix {
  const { problem, V, trueVariances } = evidence;
  switch (field) {
    case "varianceRatios":
      return [trueVariances.map((λ) => toNumber(λ) / problem.totalVariance)];
    case "mean":
      return zerosLike([problem.truth.mean]);
    case "scale":
      return [problem.truth.scale];
    case "scores":
      return evidence.Z;
    case "newScores":
      return dots(problem.Y, V);
    case "reconstruction":
      return multiply(dots(problem.Y, V), V);
    default:
      return [trueVariances];
  }
}

/**
 * Replaces each group of axes by the nearest orthonormal basis inside its true eigenspace, if
 * rounding and the Davis–Kahan bound explain the distance.
 */
function nearestAxes(evidence: Evidence, R: Matrix): Axes {
  if (largest(R) === 0) return { axes: [...evidence.V], doubt: 0 };
  const { problem, kept, bounds } = evidence;
  const { variance: β, rounding: ρ } = bounds;
  const V = F.matrix(evidence.V as number[][]);
  const U = F.matrix(problem.truth.components as number[][]);
  const residual = Math.sqrt(kept) * β;
  // Rounding turns axes within a group by up to 2√d·r, which must cost less than β/2 across it.
  const apart = Math.max(residual + β, β / (4 * problem.d ** 1.5 * largest(R)));
  const found = groups(problem, kept, apart);
  const axes = [...evidence.V];
  let doubt = 0;

  for (const { start, end, gap } of found) {
    const printed = V.slice(start, end);
    const inside =
      end > U.length
        ? linalg.residualOf(F, printed, U.slice(0, start))
        : linalg.multiply(F, F.dots(printed, U.slice(start, end)), U.slice(start, end));
    // The nearest matrix with orthonormal rows is the polar factor.
    const { Ut, Vt } = linalg.svd(F, inside);
    const basis = linalg.toArrays(linalg.transposeTimes(F, Ut, Vt));

    const allowed = Math.sqrt(kept) * ρ + residual / (gap - β);
    const radii = R.slice(start, end) as number[][];
    const moves = entrywise(basis, (w, i, j) => Math.abs(toNumber(w) - printed[i][j]));
    const [distance, radius] = [moves, radii].map((A) =>
      linalg.frobenius(F, F.matrix(A as number[][])),
    );
    // A lone axis has one true value, so each entry can be held to its own interval.
    const isLone = end - start === 1;
    const explained = isLone
      ? moves[0].every((move, j) => toNumber(move) <= radii[0][j] + allowed)
      : distance <= radius + Math.sqrt(printed.length) * allowed;
    if (explained) axes.splice(start, basis.length, ...basis);
    doubt = Math.max(doubt, allowed + (isLone ? 0 : 2 * radius));
  }
  return { axes, doubt };
}
