/** The freedoms that the contract gives a correct PCA, each as the steps that use it. */
import {
  centre,
  columnSpreads,
  dot,
  fill,
  isConstant,
  minus,
  ones,
  plus,
  sum,
  times,
  transpose,
} from "../pipeline/arrays.js";
import { covarianceAxes, type Axis } from "../pipeline/axes.js";
import { full, type FullSteps } from "../pipeline/full.js";
import { seededNormal } from "../pipeline/iteration.js";
import { complete, hasMissing, sound, type PcaSteps } from "../pipeline/pca.js";

type Habit = Partial<PcaSteps>;

/** Turns each neighbouring pair of tied axes within its plane, by a random angle. */
function mixTies(sorted: Axis[], angle: () => number): Axis[] {
  const axes = sorted.map((axis) => ({ ...axis }));
  for (let i = 1; i < axes.length; i++) {
    const [a, b] = [axes[i - 1], axes[i]];
    if (a.scatter - b.scatter > 20 * Number.EPSILON * axes[0].scatter) continue;
    const theta = angle();
    const [c, s] = [Math.cos(theta), Math.sin(theta)];
    [a.direction, b.direction] = [
      minus(times(a.direction, c), times(b.direction, s)),
      plus(times(a.direction, s), times(b.direction, c)),
    ];
  }
  return axes;
}

/** New signs, and a new basis of each tied eigenspace, in every call. */
export function arbitraryAxes(): Habit {
  const random = seededNormal();
  return {
    sorted: (fit) => mixTies(sound.sorted(fit), random),
    basis: (fit) => sound.basis(fit).map((v) => times(v, random() < 0 ? -1 : 1)),
  };
}

/** It returns no component at all if all rows are the same. */
export const dropsNullAxes: Habit = {
  kept: (fit) => sound.kept(fit).filter(({ scatter }) => scatter > 1e-14 * fit.sorted[0].scatter),
};

/** Every variance is a few roundings of the largest too low. */
export const negativeNullVariances: Habit = {
  variances: (fit) =>
    sound.variances(fit).map((x, _, [largest]) => x - 50 * Number.EPSILON * largest),
};

export const dropsIncompleteRows: Habit = {
  rows: ({ request }) => request.data.filter((row) => !hasMissing(row)),
};

/** A missing cell turns the results of this step into NaN. */
export const propagatingNaN = (axes: PcaSteps["axes"]): Habit => ({
  rows: ({ request }) => request.data,
  axes: (fit) =>
    fit.rows.some(hasMissing)
      ? fill(fit.d, () => ({ direction: fill(fit.d, () => NaN), scatter: NaN }))
      : axes(fit),
});

export const refusesToScaleConstants: Habit = {
  rows: ({ request, options }) => {
    if (options.scale && transpose(request.data).some(isConstant)) {
      throw new Error("a constant column cannot be scaled");
    }
    return complete(request.data);
  },
};

/** Without `scale`, so that only the variances show its divisor. */
export const asyncTypedArrays: Habit = {
  reply: async ({ components, variances, mean, scores }) => ({
    components: components.map((row) => Float64Array.from(row)),
    variances: Float64Array.from(variances),
    mean: Float64Array.from(mean),
    scores: scores.map((row) => Float64Array.from(row)),
  }),
};

/** Unbiased under reliability weights, most likely in its model, and scaled about the mean in any case. */
export const statistical: Partial<FullSteps> = {
  divisor: ({ weights }) => sum(weights) - dot(weights, weights) / sum(weights),
  scale: ({ options, rows, ownMean, weigh, count, d }) =>
    options.scale ? columnSpreads(weigh(centre(rows, ownMean)), count) : ones(d),
  axes: ({ prepared, weigh }) =>
    covarianceAxes(weigh(prepared)).map((axis) => ({
      ...axis,
      scatter: Math.max(axis.scatter, 0),
    })),
  modelVariances: ({ kept, count }) => kept.map(({ scatter }) => scatter / count),
  noiseVariance: ({ total, count, modelVariances, d }) =>
    (total / count - sum(modelVariances)) / (d - modelVariances.length || Infinity),
};

const toFloat32 = (value: unknown): unknown =>
  Array.isArray(value) ? value.map(toFloat32) : Math.fround(value as number);

/** The mean, the axes and every field are rounded to float32. */
export const inFloat32: Partial<FullSteps> = {
  ownMean: (fit) => toFloat32(full.ownMean(fit)) as number[],
  basis: (fit) => toFloat32(full.basis(fit)) as number[][],
  reply: (fit) => Object.fromEntries(fit.fields.map((field) => [field, toFloat32(fit[field])])),
};
