/** A correct PCA, cut into steps so that a fault or a habit replaces only one or two. */
import type { Reply, Subject } from "../../../src/core/contract.js";
import type { Field } from "../../../src/core/fields.js";
import {
  centre,
  columnMeans,
  columnSpreads,
  cumulative,
  divideColumns,
  dot,
  dots,
  fill,
  multiplyColumns,
  ones,
  shift,
  sum,
} from "./arrays.js";
import { byVariance, singularAxes, type Axis } from "./axes.js";
import { assemble, type Start, type Steps, type Variant } from "./steps.js";

export interface PcaQuantities {
  /** The training rows, n×d. */
  rows: number[][];
  n: number;
  d: number;
  divisor: number;
  scaleDivisor: number;
  mean: number[];
  centred: number[][];
  /** All ones without the `scale` option. */
  scale: number[];
  /** Centred, then scaled. */
  prepared: number[][];
  newPrepared: number[][];
  /** In any order. */
  axes: Axis[];
  sorted: Axis[];
  /** The sum of squares of `prepared`. */
  total: number;
  /** The share of the total along each sorted axis. */
  explained: number[];
  k: number;
  kept: Axis[];
  /** The kept directions, which do the projecting. */
  basis: number[][];
  components: number[][];
  variances: number[];
  singularValues: number[];
  varianceRatios: number[];
  /** What each score is divided by: all ones without the `whiten` option. */
  whitening: number[];
  scores: number[][];
  newScores: number[][];
  /** `newScores` back in the space of `prepared`. */
  projection: number[][];
  reconstruction: number[][];
  /** What the reply holds. */
  fields: Field[];
  reply: Reply | Promise<Reply>;
}

export type Known = Start & PcaQuantities;
export type PcaSteps = Steps<PcaQuantities>;

export const hasMissing = (row: number[]): boolean => row.some(Number.isNaN);

/** The rows, if they have no missing cell. */
export function complete(rows: number[][]): number[][] {
  if (rows.some(hasMissing)) throw new Error("the data has a missing cell");
  return rows;
}

/** The fewest leading shares that add up to the target. */
export const fewestReaching = (target: number, explained: number[]): number =>
  cumulative(explained).findIndex((share) => share >= target) + 1 || explained.length;

/** The scores of rows in the space of `prepared`. */
export const project = (rows: number[][], { basis, whitening }: Known): number[][] =>
  divideColumns(dots(rows, basis), whitening);

/** Each row of `weights` as a combination of the rows of `basis`, which may be empty. */
export const combine = (weights: number[][], basis: number[][], d: number): number[][] =>
  dots(
    weights,
    fill(d, (j) => basis.map((direction) => direction[j])),
  );

export const sound: PcaSteps = {
  rows: ({ request }) => complete(request.data),
  n: ({ rows }) => rows.length,
  d: ({ rows }) => rows[0].length,
  divisor: ({ n }) => n - 1,
  scaleDivisor: ({ n }) => n - 1,

  mean: ({ rows }) => columnMeans(rows),
  centred: ({ rows, mean }) => centre(rows, mean),
  scale: ({ options, centred, scaleDivisor, d }) =>
    options.scale ? columnSpreads(centred, scaleDivisor) : ones(d),
  prepared: ({ centred, scale }) => divideColumns(centred, scale),
  newPrepared: ({ request, mean, scale }) => divideColumns(centre(request.newData, mean), scale),

  axes: ({ prepared }) => singularAxes(prepared),
  sorted: ({ axes }) => axes.toSorted(byVariance),
  total: ({ prepared }) => sum(prepared.map((row) => dot(row, row))),
  explained: ({ sorted, total }) => sorted.map(({ scatter }) => scatter / total),
  k: (fit) => fit.request.k ?? fewestReaching(fit.options.varianceTarget ?? 1, fit.explained),
  kept: ({ sorted, k }) => sorted.slice(0, k),

  basis: ({ kept }) => kept.map(({ direction }) => direction),
  components: ({ basis }) => basis,
  variances: ({ kept, divisor }) => kept.map(({ scatter }) => scatter / divisor),
  singularValues: ({ kept }) => kept.map(({ scatter }) => Math.sqrt(Math.max(scatter, 0))),
  varianceRatios: ({ kept, total }) => kept.map(({ scatter }) => scatter / total),

  whitening: ({ options, kept, divisor }) =>
    kept.map(({ scatter }) => (options.whiten ? Math.sqrt(scatter / divisor) : 1)),
  scores: (fit) => project(fit.prepared, fit),
  newScores: (fit) => project(fit.newPrepared, fit),
  projection: ({ newScores, whitening, basis, d }) =>
    combine(multiplyColumns(newScores, whitening), basis, d),
  reconstruction: ({ projection, scale, mean }) => shift(multiplyColumns(projection, scale), mean),

  fields: ({ options }) => [
    "components",
    "variances",
    "singularValues",
    "varianceRatios",
    "mean",
    ...(options.scale ? (["scale"] as const) : []),
    "scores",
    "newScores",
    "reconstruction",
  ],
  reply: (fit) => Object.fromEntries(fit.fields.map((field) => [field, fit[field as keyof Known]])),
};

/** A step that gives only these fields. */
export const only =
  (...fields: Field[]): PcaSteps["fields"] =>
  () =>
    fields;

/** A step that leaves these fields out. */
export const without =
  (...fields: Field[]): PcaSteps["fields"] =>
  (fit) =>
    sound.fields(fit).filter((field) => !fields.includes(field));

/** A reply that never comes when the condition holds. It does not block the process. */
export const hangsIf =
  (when: (fit: Known) => boolean): PcaSteps["reply"] =>
  (fit) =>
    when(fit) ? new Promise(() => {}) : sound.reply(fit);

/** Makes the subject of a variant. Fitting all batches at once is one correct way to take them. */
export const pca =
  (variant: Variant<PcaQuantities>) =>
  (name: string): Subject =>
    assemble({ name, features: ["scale", "whiten", "varianceTarget", "batches"] }, sound, variant);
