/**
 * A printed figure stands for an interval, and a printed result is right if some right result lies
 * in those intervals. So the nearest right result is sought there, and the laws judge that one
 * under their usual bounds. Widening the bounds instead would add about √d·λ₁ times the last place
 * to each, which hides whole small components.
 */
import { FIELDS, isMatrixField } from "../../core/fields.js";
import { MEANINGS } from "../../spec/fields.js";
import { Matrix } from "../../spec/notation/matrix.js";
import { rowsOf, withRows, type Fields } from "../../spec/answer.js";
import { Evidence } from "../../spec/evidence.js";
import { groups } from "../../spec/groups.js";
import * as linalg from "../../math/linalg/index.js";

const F = linalg.float64;

interface Axes {
  axes: number[][];
  /** How far the axes that were really computed may be from these. */
  doubt: number;
}

/**
 * Each figure moved as near to the truth as its interval allows. This decides the verdict.
 * @param printed well-formed, and in float arithmetic
 */
export const nearestResult = (printed: Evidence, radii: Fields): Fields =>
  figuresAround(nearestAxes(printed, radii.components as number[][]), printed, radii, true);

/**
 * A failing result with only its faults left: figures that cannot reach the truth stay as printed,
 * and wrong axes are made orthonormal where rounding explains that they are not.
 */
export function faultsAlone(printed: Evidence, radii: Fields): Fields {
  const R = radii.components as number[][];
  const nearest = nearestAxes(printed, R);
  const isWrong = (axis: number[], i: number): boolean => axis === printed.Θ.T.cells[i];
  const wrong = F.matrix(nearest.axes.filter(isWrong));
  const right = F.matrix(nearest.axes.filter((axis, i) => !isWrong(axis, i)));
  const squared = linalg.orthonormalize(F, wrong, right);
  const moved = linalg.frobenius(F, linalg.subtract(F, squared, wrong));
  if (!(moved <= 2 * linalg.frobenius(F, F.matrix(R))))
    return figuresAround(nearest, printed, radii, false);
  const replacements = linalg.toArrays(squared);
  const axes = nearest.axes.map((axis, i) =>
    isWrong(axis, i) ? (replacements.shift() as number[]) : axis,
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
    const ideal = MEANINGS[field].truth(evidence);
    // What is computed from the axes is only as certain as they are.
    const slack = isMatrixField(field) ? 2 * doubt * evidence.longestRow : 0;
    const [truth, beyond] = [ideal, ideal.map((x) => +x + slack)].map((values) =>
      toSubject(values).toNumbers(),
    );
    const [cells, R] = [answer.fields, radii].map((fields) => rowsOf(fields, field) as number[][]);
    const moved = new Matrix(cells).map((_, i, j) => {
      const [x, target] = [cells[i][j], truth[i][j]];
      const radius = R[i][j] + Math.abs(beyond[i][j] - target);
      if (Math.abs(target - x) <= radius) return target;
      return partWay ? x + Math.sign(target - x) * radius : x;
    });
    figures = withRows(figures, field, moved.cells);
  }
  return figures;
}

/**
 * Replaces each group of axes by the nearest orthonormal basis inside its true eigenspace, if
 * rounding and the Davis–Kahan bound explain the distance.
 */
function nearestAxes(evidence: Evidence, R: number[][]): Axes {
  const [axes, widest] = [[...evidence.Θ.T.cells] as number[][], new Matrix(R).largest];
  if (widest === 0) return { axes, doubt: 0 };
  const { problem, kept, bounds } = evidence;
  const { variance: β, rounding: ρ } = bounds;
  const V = F.matrix(axes);
  const U = F.matrix(problem.truth.components as number[][]);
  const residual = Math.sqrt(kept) * β;
  // Rounding turns axes within a group by up to 2√d·r, which must cost less than β/2 across it.
  const apart = Math.max(residual + β, β / (4 * problem.d ** 1.5 * widest));
  const found = groups(problem, kept, apart);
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
    const radii = R.slice(start, end);
    const moves = basis.map((axis, i) => axis.map((w, j) => Math.abs(w - printed[i][j])));
    const [distance, radius] = [moves, radii].map((A) => new Matrix(A).size);
    // A lone axis has one true value, so each entry can be held to its own interval.
    const isLone = end - start === 1;
    const explained = isLone
      ? moves[0].every((move, j) => move <= radii[0][j] + allowed)
      : distance <= radius + Math.sqrt(printed.length) * allowed;
    if (explained) axes.splice(start, basis.length, ...basis);
    doubt = Math.max(doubt, allowed + (isLone ? 0 : 2 * radius));
  }
  return { axes, doubt };
}
