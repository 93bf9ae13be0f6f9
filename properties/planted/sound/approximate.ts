/** Correct PCAs that are only as accurate as they declare. */
import { dot, dots, length, minus, plus, times, transpose } from "../pipeline/arrays.js";
import { orthonormalise, singularAxes, type Axis } from "../pipeline/axes.js";
import { soundKernel, type KernelQuantities } from "../pipeline/kernel.js";
import type { Known, PcaSteps } from "../pipeline/pca.js";
import type { Steps } from "../pipeline/steps.js";

/** Each row less its part along a unit vector. */
const deflated = (rows: number[][], axis: number[]): number[][] =>
  rows.map((row) => minus(row, times(axis, dot(row, axis))));

/** The scores on each axis are those of what the axes before it have left. */
function deflatedScores(rows: number[][], { basis, whitening }: Known): number[][] {
  return rows.map((row) => {
    let rest = row;
    return basis.map((axis, j) => {
      const score = dot(rest, axis);
      [rest] = deflated([rest], axis);
      return score / whitening[j];
    });
  });
}

/**
 * Alternates between scores and an axis until the residual is this fraction of the axis's own
 * variance, and then deflates. It starts near the right axis, so it cannot stop beside another.
 */
export const nipals = (residual: number): Partial<PcaSteps> => ({
  axes({ prepared, total }) {
    const axes: Axis[] = [];
    let rest = prepared;
    for (const start of singularAxes(prepared)) {
      if (start.scatter <= 1e-20 * total) break;
      const found = axes.map(({ direction }) => direction);
      const [columns, rough] = [transpose(rest), start.direction.map((x) => x + 0.01)];
      let [direction] = orthonormalise([rough], found);
      let scatter = 0;
      for (let round = 0; round < 100; round++) {
        const [image] = dots(dots([direction], rest), columns);
        scatter = dot(direction, image);
        if (length(minus(image, times(direction, scatter))) <= residual * scatter) break;
        [direction] = orthonormalise([image], found);
      }
      axes.push({ direction, scatter });
      rest = deflated(rest, direction);
    }
    return axes;
  },
  scores: (fit) => deflatedScores(fit.prepared, fit),
  newScores: (fit) => deflatedScores(fit.newPrepared, fit),
});

/** Turns each axis towards the next, until its residual is up to this fraction of the largest eigenvalue. */
export const approximateKernelAxes =
  (residual: number): Steps<KernelQuantities>["kept"] =>
  (fit) => {
    const k = fit.request.k ?? 1;
    const axes = soundKernel.kept(Object.create(fit, { request: { value: { k: k + 1 } } }));
    return axes.slice(0, k).map(({ direction, scatter }, i) => {
      const next = axes[i + 1];
      if (!next) return { direction, scatter };
      const [sin, cos] = [residual, Math.sqrt(1 - residual ** 2)];
      return { direction: plus(times(direction, cos), times(next.direction, sin)), scatter };
    });
  };
