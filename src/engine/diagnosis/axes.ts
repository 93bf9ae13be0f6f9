/** True eigenvectors, wrongly arranged: turned, stretched, out of order or repeated. */
import { dot, length, toNumber, transpose, type Matrix } from "../../spec/algebra.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Law } from "../../spec/law.js";
import {
  decompositionHolds,
  isGeneric,
  where,
  whereReadable,
  type Hypothesis,
} from "./hypothesis.js";

const close = (a: number, b: number, size: number): boolean => Math.abs(a - b) <= 1e-4 * size;

/** The components as they would be had they been laid out the other way. */
function relaidOut({ V }: Evidence): Matrix[] {
  if (V.length === 0 || V[0].length === 0 || V.some((row) => row.length !== V[0].length)) return [];
  const cells = V.flat();
  const columnMajor = V.map((row, i) => row.map((_, j) => cells[j * V.length + i]));
  return [transpose(V), columnMajor];
}

/** The first k rows of the matrix that has the axes as its columns. */
function slicedAcross({ V, problem }: Evidence): boolean {
  const U = problem.truth.components;
  const size = (x: Matrix[0][0]): number => Math.abs(toNumber(x));
  const matches = V.every(
    (row, i) => row.length === problem.d && U.every((u, j) => close(size(row[j]), size(u[i]), 1)),
  );
  // Where the sizes are symmetric, as in any 2×2 rotation, right axes would match as well.
  const differs = V.some((row, i) =>
    U[i]?.some((u, j) => Math.abs(size(row[j] ?? 0) - size(u)) > 0.01),
  );
  return matches && differs && U.length > 1;
}

const flat: Hypothesis = {
  id: "flat",
  explains: where(
    ({ V, problem: { k, d } }) => d > 1 && V.length === k * d && V.every((row) => row.length === 1),
  ),
  // One axis as a flat list is also one axis as a column.
  wording: (failures) =>
    failures.some(({ problem }) => problem.k > 1)
      ? {
          cause: "The components are one flat list of k·d numbers.",
          remedy: "Split it into k rows of length d.",
        }
      : null,
};

const transposed: Hypothesis = {
  id: "transposed",
  explains: where((evidence, laws) => {
    const holdsWith = (components: Matrix): boolean =>
      decompositionHolds(evidence, laws, { fields: { ...evidence.answer.fields, components } });
    if (evidence.problem.kernel || evidence.V.length > evidence.problem.d) return false;
    const turned = slicedAcross(evidence) || relaidOut(evidence).some(holdsWith);
    return turned && !decompositionHolds(evidence, laws, { fields: { components: evidence.V } });
  }),
  // A 2×2 rotation is often its own transpose but for signs, and ties hide the pattern.
  share: 0.5,
  wording: (failures) =>
    failures.some(
      (each) => each.V[0].length !== each.problem.d || isGeneric(each) || each.problem.n > 12,
    )
      ? {
          cause:
            "The components are transposed: the axes are the columns of the matrix, not its rows.",
          remedy: "Return k rows of length d. Transpose first, and keep the first k afterwards.",
        }
      : null,
};

const loadings: Hypothesis = {
  id: "loadings",
  explains: whereReadable(({ V, problem }) => {
    const { n } = problem;
    const hasLengths = (of: (λ: number) => number): boolean =>
      V.every((v, i) => close(length(v), of(problem.variance(i)), of(problem.variance(0))));
    const allUnit = V.every((v) => close(length(v), 1, 1));
    return !allUnit && [1, (n - 1) / n, n - 1].some((c) => hasLengths((λ) => Math.sqrt(c * λ)));
  }),
  wording: {
    cause: "The components are loadings: each axis times its standard deviation or singular value.",
    remedy: "Divide each by its length.",
  },
};

const repeatedAxis: Hypothesis = {
  id: "repeated-axis",
  explains: whereReadable(({ VVt }) =>
    VVt.some((row, i) =>
      row.slice(0, i).some((cosine, j) => {
        const squares = toNumber(VVt[i][i]) * toNumber(VVt[j][j]);
        return squares > 0 && toNumber(cosine) ** 2 > 0.9999 * squares;
      }),
    ),
  ),
  wording: {
    cause: "An axis is repeated: two components point the same way.",
    remedy:
      "Once the variance is used up there is nothing left to find: make each new axis perpendicular to those before it, or return fewer.",
  },
};

/** vᵀCv for each component, if each is an eigenvector but they are not the right ones in order. */
function misplacedVariances(evidence: Evidence, laws: readonly Law[]): number[] | undefined {
  const { V, VC, VVt, problem, bounds } = evidence;
  const along = V.map((v, i) => toNumber(dot(v, VC[i])));
  const residual = (i: number): number =>
    length(V[i].map((x, j) => toNumber(VC[i][j]) - along[i] * toNumber(x)));
  const slack = bounds.variance + 1e-13 * problem.variance(0);
  const orthonormal = VVt.every((row, i) =>
    row.every((x, j) => close(toNumber(x), Number(i === j), 1)),
  );
  const eigenvectors = orthonormal && V.every((_, i) => residual(i) <= slack);
  const misplaced = along.some((λ, i) => Math.abs(λ - problem.variance(i)) > 3 * slack);
  return eigenvectors && misplaced && !decompositionHolds(evidence, laws) ? along : undefined;
}

/** The eigenvalues that there were to choose from end at d, at min(n, d) or at the rank. */
const smallestKept: Hypothesis = {
  id: "smallest-kept",
  explains: whereReadable((evidence, laws) => {
    const { problem, kept, bounds } = evidence;
    const along = misplacedVariances(evidence, laws)?.sort((a, b) => b - a);
    const slack = 3 * bounds.variance + 1e-12 * problem.variance(0);
    const endsAt = (end: number): boolean =>
      Boolean(along?.every((λ, i) => Math.abs(λ - problem.variance(end - kept + i)) <= slack));
    const ends = [problem.d, problem.variances.length, problem.rank];
    return ends.some((end) => end >= kept && endsAt(end));
  }),
  share: 0.95,
  wording: (failures) =>
    failures.some(({ kept, problem }) => kept < problem.rank)
      ? {
          cause: "The smallest components are kept, not the largest.",
          remedy: "Symmetric eigensolvers usually ascend: reverse their order before keeping k.",
        }
      : null,
};

const firstSkipped: Hypothesis = {
  id: "first-skipped",
  explains: whereReadable((evidence, laws) => {
    const { problem, bounds } = evidence;
    const along = misplacedVariances(evidence, laws);
    return Boolean(
      along?.every((λ, i) => Math.abs(λ - problem.variance(i + 1)) <= 3 * bounds.variance),
    );
  }),
  share: 1,
  wording: {
    cause: "The largest component is skipped: the axes begin with the second.",
    remedy: "Check where the count starts; and start an iteration from a random vector.",
  },
};

const unsorted: Hypothesis = {
  id: "unsorted",
  explains: whereReadable((evidence, laws) => misplacedVariances(evidence, laws) !== undefined),
  // Scaled, the rounding in a constant column passes for a large variance along a true null axis.
  wording: (failures) =>
    failures.every(({ problem }) => problem.scalesConstantColumn)
      ? null
      : {
          cause:
            "The axes are true eigenvectors, but unsorted: they are not the largest in descending order of variance.",
          remedy:
            "Sort values and axes together, as numbers, before keeping k. An iteration that finds one axis at a time needs a random start, as a fixed one can miss the largest.",
        },
};

export const axisHypotheses: Hypothesis[] = [
  flat,
  transposed,
  loadings,
  smallestKept,
  firstSkipped,
  unsorted,
];

/** Other causes also repeat an axis, so this one is tried after them. */
export { repeatedAxis };
