/** True eigenvectors, wrongly arranged: turned, stretched, out of order or repeated. */
import { identityFor, lengths } from "../../spec/notation/algebra.js";
import type { Real } from "../../spec/notation/real.js";
import type { Evidence } from "../../spec/evidence.js";
import type { Law } from "../../spec/statement.js";
import {
  decompositionHolds,
  isGeneric,
  rayleighQuotients,
  where,
  whereReadable,
  type Hypothesis,
} from "./hypothesis.js";

const close = (a: number, b: number, size: number): boolean => Math.abs(a - b) <= 1e-4 * size;

/** The components just as they came back, which may be in any shape. */
const componentsOf = ({ answer }: Evidence): Real[][] => answer.fields.components ?? [];

/** The components as they would be had they been laid out the other way. */
function relaidOut(evidence: Evidence): Real[][][] {
  const V = componentsOf(evidence);
  if (V.length === 0 || V[0].length === 0 || V.some((row) => row.length !== V[0].length)) return [];
  const cells = V.flat();
  const columnMajor = V.map((row, i) => row.map((_, j) => cells[j * V.length + i]));
  return [evidence.returned("components").T.cells, columnMajor];
}

/** The first k rows of the matrix that has the axes as its columns. */
function slicedAcross(evidence: Evidence): boolean {
  const { problem } = evidence;
  const [V, U] = [componentsOf(evidence), problem.truth.components];
  const size = (x: Real): number => Math.abs(+x);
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
  explains: where((evidence) => {
    const { kept, d, problem } = evidence;
    return (
      d > 1 && kept === problem.k * d && componentsOf(evidence).every((row) => row.length === 1)
    );
  }),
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
    const holdsWith = (components: Real[][]): boolean =>
      decompositionHolds(evidence, laws, { fields: { ...evidence.answer.fields, components } });
    if (evidence.problem.kernel || evidence.kept > evidence.d) return false;
    const turned = slicedAcross(evidence) || relaidOut(evidence).some(holdsWith);
    const fields = { components: componentsOf(evidence) };
    return turned && !decompositionHolds(evidence, laws, { fields });
  }),
  // A 2×2 rotation is often its own transpose but for signs, and ties hide the pattern.
  share: 0.5,
  wording: (failures) =>
    failures.some(
      (each) => componentsOf(each)[0].length !== each.d || isGeneric(each) || each.problem.n > 12,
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
  explains: whereReadable(({ Θ, n, problem }) => {
    const [sizes] = lengths(Θ).toNumbers();
    const hasLengths = (of: (λ: number) => number): boolean =>
      sizes.every((size, i) => close(size, of(problem.variance(i)), of(problem.variance(0))));
    const allUnit = sizes.every((size) => close(size, 1, 1));
    return !allUnit && [1, (n - 1) / n, n - 1].some((c) => hasLengths((λ) => Math.sqrt(c * λ)));
  }),
  wording: {
    cause: "The components are loadings: each axis times its standard deviation or singular value.",
    remedy: "Divide each by its length.",
  },
};

const repeatedAxis: Hypothesis = {
  id: "repeated-axis",
  explains: whereReadable(({ Θ }) => {
    const products = Θ.T.times(Θ).toNumbers();
    return products.some((row, i) =>
      row.slice(0, i).some((product, j) => {
        const squares = products[i][i] * products[j][j];
        return squares > 0 && product ** 2 > 0.9999 * squares;
      }),
    );
  }),
  wording: {
    cause: "An axis is repeated: two components point the same way.",
    remedy:
      "Once the variance is used up there is nothing left to find: make each new axis perpendicular to those before it, or return fewer.",
  },
};

/** θᵀCθ for each component, if each is an eigenvector but they are not the right ones in order. */
function misplacedVariances(evidence: Evidence, laws: readonly Law[]): number[] | undefined {
  const { Θ, problem, bounds } = evidence;
  const { variances: along, residual } = rayleighQuotients(evidence);
  const slack = bounds.variance + 1e-13 * problem.variance(0);
  const eigenvectors = Θ.T.times(Θ).minus(identityFor(Θ)).largest <= 1e-4 && residual <= slack;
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
    const ends = [problem.d, problem.λ.columns, problem.rank];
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
