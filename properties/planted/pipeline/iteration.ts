/** Iterative eigensolvers, which only ever multiply by the scatter matrix ZᵀZ. */
import { gaussian, seededRandom } from "../../../src/math/linalg/index.js";
import { dot, dots, fill, length, minus, scatterMatrix, times, transpose } from "./arrays.js";
import { byVariance, orthonormalise, perpendicular, type Axis } from "./axes.js";
import { jacobiAxes } from "./jacobi.js";

/** Standard normal draws, the same sequence every time. */
export function seededNormal(): () => number {
  const random = seededRandom(1);
  return () => gaussian(random);
}

/** v ↦ ZᵀZv, by whichever grouping is cheaper. */
function scatterOperator(Z: number[][]): (v: number[]) => number[] {
  const apply = (A: number[][], v: number[]): number[] => A.map((row) => dot(row, v));
  if (Z.length >= Z[0].length) {
    const S = scatterMatrix(Z);
    return (v) => apply(S, v);
  }
  const columns = transpose(Z);
  return (v) => apply(columns, apply(Z, v));
}

interface Stopping {
  rounds: number;
  /** Stop once ‖Sv − λv‖ is at most this fraction of the largest eigenvalue. */
  residual: number;
}

/** The power method, k times over, each time perpendicular to the axes already found. */
export function powerAxes(Z: number[][], k: number, { rounds, residual }: Stopping): Axis[] {
  const apply = scatterOperator(Z);
  const random = seededNormal();
  const axes: Axis[] = [];
  while (axes.length < k) {
    const found = axes.map(({ direction }) => direction);
    let direction = perpendicular(fill(Z[0].length, random), found);
    let image = apply(direction);
    for (let round = 0; round < rounds; round++) {
      const error = found.reduce(
        (rest, axis) => minus(rest, times(axis, dot(rest, axis))),
        minus(image, times(direction, dot(direction, image))),
      );
      if (length(error) <= residual * (axes[0]?.scatter ?? length(image))) break;
      direction = perpendicular(image, found);
      image = apply(direction);
    }
    axes.push({ direction, scatter: dot(direction, image) });
  }
  return axes;
}

/** Subspace iteration on k vectors and a few spare ones, with a Rayleigh–Ritz step each round. */
export function subspaceAxes(Z: number[][], k: number, { rounds, residual }: Stopping): Axis[] {
  const apply = scatterOperator(Z);
  const random = seededNormal();
  const d = Z[0].length;
  let images = fill(Math.min(k + 4, d), () => fill(d, random)).map(apply);
  for (let round = 1; ; round++) {
    const Q = orthonormalise(images);
    const columns = transpose(Q);
    const axes = jacobiAxes(dots(Q, Q.map(apply)))
      .sort(byVariance)
      .map(({ direction, scatter }) => ({ direction: dots([direction], columns)[0], scatter }));
    images = axes.map(({ direction }) => apply(direction));
    const leading = axes.slice(0, k);
    const settled = leading.every(
      ({ direction, scatter }, i) =>
        length(minus(images[i], times(direction, scatter))) <= residual * axes[0].scatter,
    );
    if (settled || round >= rounds) return leading;
  }
}
