/** k-means also minimises ‖X − ZW‖² by turns, but each row of Z must be a single 1 among 0s. */
import {
  argMax,
  argMin,
  difference,
  meanRow,
  min,
  squaredDistance,
  sum,
  type Arithmetic,
  type Rows,
  type Random,
  type Vector,
} from "../linalg/index.js";
import { ConvergenceError, type Iteration } from "./method.js";

export interface Clustering<T> {
  centers: Rows<T>;
  /** For each row, the position of its centre. */
  labels: number[];
  /** The sum of the squared distances from the rows to their centres. */
  loss: T;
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
  const loss = (): T =>
    sum(
      F,
      X.map((x, i) => squaredDistance(F, x, centers[labels[i]])),
    );

  for (;;) {
    const nearest = X.map((x) =>
      argMin(
        F,
        centers.map((center) => squaredDistance(F, x, center)),
      ),
    );
    if (nearest.every((label, i) => label === labels[i])) return;
    labels = nearest;
    yield { solved: "labels", centers, labels, loss: loss() };

    centers = centers.map((center, j) => {
      const members = X.filter((_, i) => labels[i] === j);
      return members.length > 0 ? centroid(F, members) : center;
    });
    yield { solved: "centers", centers, labels, loss: loss() };
  }
}

/** The mean, taken about the first row so that copies of one row give exactly that row. */
function centroid<T>(F: Arithmetic<T>, rows: Rows<T>): Vector<T> {
  const mean = meanRow(
    F,
    rows.map((row) => difference(F, row, rows[0])),
  );
  F.axpy(F.one, rows[0], mean);
  return mean;
}

/** k-means++: each centre is a row, drawn in proportion to its squared distance from the others. */
function spreadCenters<T>(F: Arithmetic<T>, X: Rows<T>, k: number, random: Random): Rows<T> {
  const centers = [X[Math.floor(random() * X.length)]];
  let weights = X.map((x) => squaredDistance(F, x, centers[0]));
  while (centers.length < k) {
    // With exponential draws E, the largest weight / E falls on a row in proportion to its weight.
    const center =
      X[
        argMax(
          F,
          weights.map((w) => F.div(w, F.from(-Math.log(random())))),
        )
      ];
    centers.push(center);
    weights = X.map((x, i) => min(F, weights[i], squaredDistance(F, x, center)));
  }
  return centers;
}

/** A clustering that neither half-step improves. Another start may lead to a better one. */
export function kMeans<T>(
  F: Arithmetic<T>,
  X: Rows<T>,
  k: number,
  { maxIterations, random }: Iteration<T>,
): Clustering<T> & { iterations: number } {
  let reached!: Clustering<T>;
  let iterations = 0;
  for (const { solved, ...step } of kMeansSteps(F, X, spreadCenters(F, X, k, random))) {
    if (solved === "labels" && ++iterations > maxIterations) {
      throw new ConvergenceError("k-means", maxIterations, "Raise maxIterations.");
    }
    reached = step;
  }
  return { ...reached, iterations };
}
