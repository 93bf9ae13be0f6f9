/** The pipeline in true float32: every sum, product and quotient is rounded. */
import { isConstant, mapCells, transpose } from "../pipeline/arrays.js";
import { jacobiAxes } from "../pipeline/jacobi.js";
import { sound, type Known, type PcaSteps } from "../pipeline/pca.js";

const round = Math.fround;
const EPSILON = 2 ** -23;

const sum = (x: number[]): number => x.reduce((total, value) => round(total + value), 0);
const dot = (x: number[], y: number[]): number =>
  x.reduce((total, value, i) => round(total + round(value * y[i])), 0);
const dots = (A: number[][], B: number[][]): number[][] => A.map((a) => B.map((b) => dot(a, b)));

const prepare = (rows: number[][], { mean, scale }: Known): number[][] =>
  mapCells(rows, (x, _, j) => round(round(x - mean[j]) / scale[j]));
const project = (rows: number[][], { basis, whitening }: Known): number[][] =>
  mapCells(dots(rows, basis), (score, _, j) => round(score / whitening[j]));

export const float32Arithmetic = {
  mean: ({ rows, n }) => transpose(rows).map((x) => (isConstant(x) ? x[0] : round(sum(x) / n))),
  centred: (fit) => mapCells(sound.centred(fit), round),
  scale: ({ options, centred, scaleDivisor }) =>
    transpose(centred).map((x) =>
      options.scale ? round(Math.sqrt(round(dot(x, x) / scaleDivisor))) || 1 : 1,
    ),
  prepared: (fit) => prepare(fit.rows, fit),
  newPrepared: (fit) => prepare(fit.request.newData, fit),
  axes: ({ prepared }) => {
    const columns = transpose(prepared);
    const negligible = (entry: number, trace: number): boolean => entry <= EPSILON * trace;
    return jacobiAxes(dots(columns, columns), { round, negligible });
  },
  total: ({ axes }) => sum(axes.map(({ scatter }) => scatter)),
  variances: (fit) => sound.variances(fit).map(round),
  singularValues: (fit) => sound.singularValues(fit).map(round),
  varianceRatios: (fit) => sound.varianceRatios(fit).map(round),
  whitening: (fit) => sound.whitening(fit).map(round),
  scores: (fit) => project(fit.prepared, fit),
  newScores: (fit) => project(fit.newPrepared, fit),
  projection: ({ newScores, whitening, basis }) =>
    dots(
      mapCells(newScores, (score, _, j) => round(score * whitening[j])),
      transpose(basis),
    ),
  reconstruction: ({ projection, scale, mean }) =>
    mapCells(projection, (x, _, j) => round(round(x * scale[j]) + mean[j])),
} satisfies Partial<PcaSteps>;
