/** k-means also minimises ‖X − ZW‖² by turns, but each row of Z must be a single 1 among 0s. */
import { argMax, argMin, min, squaredDistance, sum } from "../linalg/index.js";
import type { Arithmetic, Random, Rows, Vector } from "../linalg/index.js";
import { ConvergenceError, type Iteration } from "./method.js";
import { centerColumns } from "./standardize.js";

/** Each row's label is the position of its centre. */
export interface Clustering<T> {
  centers: Rows<T>;
  labels: number[];
}

/**
 * Lloyd's algorithm, half a step at a time: give each row to its nearest centre, then move each
 * centre to the mean of its rows. Neither raises the loss. It ends when no row changes its centre.
 */
export function* kMeansSteps<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  start: Rows<T>,
): Generator<Clustering<T> & { solved: "labels" | "centers" }, void> {
  let centers = start;
  let labels: number[] = [];
  for (;;) {
    const nearest = X.map((x) => argMin(F, squaredDistances(F, centers, x)));
    if (nearest.every((label, i) => label === labels[i])) return;
    labels = nearest;
    yield { solved: "labels", centers, labels };

    centers = centers.map((center, j) => {
      const members = F.matrix(X.filter((_, i) => labels[i] === j));
      return members.length > 0 ? centerColumns(F, members).by : center;
    });
    yield { solved: "centers", centers, labels };
  }
}

/** A clustering that neither half-step improves. Another start may lead to a better one. */
export function kMeans<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  k: number,
  { maxIterations, random }: Iteration,
): Clustering<T> & { loss: T; iterations: number } {
  let centers = kMeansPlusPlus(F, X, k, random);
  let labels: number[] = [];
  let iterations = 0;
  for (const step of kMeansSteps(F, X, centers)) {
    if (step.solved === "labels") iterations++;
    if (iterations > maxIterations) throw new ConvergenceError("k-means", maxIterations);
    ({ centers, labels } = step);
  }
  const errors = X.map((x, i) => squaredDistance(F, x, centers[labels[i]]));
  return { centers, labels, loss: sum(F, errors), iterations };
}

/** Each centre is a row, drawn in proportion to its squared distance from the centres before it. */
function kMeansPlusPlus<T>(F: Arithmetic<T>, X: Rows<T>, k: number, random: Random): Rows<T> {
  const centers = [X[Math.floor(random() * X.length)]];
  let weights = squaredDistances(F, X, centers[0]);
  while (centers.length < k) {
    // With exponential draws E, the largest weight / E falls on a row in proportion to its weight.
    const draws = weights.map((weight) => F.div(weight, F.from(-Math.log(random()))));
    const center = X[argMax(F, draws)];
    centers.push(center);
    weights = squaredDistances(F, X, center).map((square, i) => min(F, weights[i], square));
  }
  return centers;
}

const squaredDistances = <T>(F: Arithmetic<T>, rows: Rows<T>, point: Vector<T>): T[] =>
  rows.map((row) => squaredDistance(F, row, point));
