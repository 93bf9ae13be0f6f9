import {
  divide,
  dot,
  dots,
  length,
  multiply,
  sqrt,
  toNumber,
  transpose,
  type Vector,
} from "../../src/spec/algebra.js";
import type { Evidence } from "../../src/spec/evidence.js";
import type { KernelTruth } from "../../src/spec/kernel-truth.js";
import { entriesAgree, law, rowsAgree, type Measurement } from "../../src/spec/law.js";

export const kernelScores = law({
  id: "kernel-scores",
  title: "Kernel scores",
  statement:
    "Each column of scores is an eigenvector of the centred kernel matrix with squared length μ, " +
    "its eigenvalue, and new rows are projected through their kernel with the training rows.",
  formula: String.raw`\tilde K z_i = \mu_i z_i, \qquad Z^\top Z = \operatorname{diag}(\mu), \qquad z_i^{\text{new}} = \tilde K^{\text{new}} z_i / \mu_i`,
  why:
    "With Φ the centred features, an axis is w = Φᵀz/μ. Its scores are Φw = K̃z/μ = z, and " +
    "‖w‖² = zᵀz/μ must be 1. A new row's features, centred on the training mean, meet w only " +
    "through their dot products with Φ.",
  about: ["kernel"],
  needs: ["scores", "newScores"],
  hint: 'Add "kernel" to `features`, and return `scores` with a kernel.',
  premises: ["ordering"],

  measure(evidence) {
    const { problem, reply, trueVariances } = evidence;
    const { kernel } = problem;
    const [Z, newZ] = [reply.scores, reply.newScores].map((rows) => rows && transpose(rows));
    return kernel ? trueVariances.flatMap((_, i) => onAxis(i, Z, newZ?.[i], kernel, evidence)) : [];
  },
});

/** @param Z the columns of the scores, and `newZ` the i-th of the new scores */
function onAxis(
  i: number,
  Z: Vector[] | undefined,
  newZ: Vector | undefined,
  { centred, newCentred, vectors, magnitude }: KernelTruth,
  { problem, bounds, conventions }: Evidence,
): (Measurement | undefined | false)[] {
  const { n } = problem;
  const eigenvalue = (j: number): number => (n - 1) * problem.variance(j);
  const [μ, m, m1] = [multiply(problem.variances[i], n - 1), eigenvalue(i), eigenvalue(0)];

  // An eigen-residual of K̃ is at most B, of which this much is declared and the rest is rounding.
  const B = (n - 1) * bounds.variance;
  const declared = conventions.tolerance * m1;

  // An axis is z/μ. Where μ is lost in B, all that can be asked is that its scores are small.
  if (m <= 100 * (B - declared) + 2 * declared) {
    return [Z && entriesAgree(`‖z‖² of axis ${i + 1}`, [[dot(Z[i], Z[i])]], [[μ]], 400 * B)];
  }

  // The residual reaches a score divided by √μ, and a new score divided by μ once more.
  const perResidual = 2 / Math.sqrt(m);
  const newRow = Math.max(...newCentred.map(length));
  const newBound =
    perResidual * ((B - declared) * ((2 * Math.sqrt(n) * magnitude) / m) + declared * (newRow / m));
  const projected = (z: Vector): Vector => newCentred.map((row) => divide(dot(row, z), μ));
  const newScoresAre = (expected: Vector, bound: number): Measurement | undefined =>
    newZ && entriesAgree(`new scores on axis ${i + 1}`, [newZ], [expected], bound);

  if (!Z) {
    // Without the subject's own scores, only an axis that no other is tied with can be judged.
    const gap = Math.min(i > 0 ? eigenvalue(i - 1) - m : Infinity, m - eigenvalue(i + 1));
    const expected = projected(vectors[i].map((u) => multiply(u, sqrt(μ))));
    const sign = newZ && toNumber(dot(newZ, expected)) < 0 ? -1 : 1;
    const turned = expected.map((x) => multiply(x, sign));
    return [gap > 4 * B && newScoresAre(turned, newBound + perResidual * newRow * (B / gap))];
  }

  const z = Z[i];
  const upToHere = Z.slice(0, i + 1);
  const diagonalRow = upToHere.map((_, j) => (j === i ? μ : 0));
  return [
    entriesAgree(
      `row ${i + 1} of Zᵀ·Z`,
      dots([z], upToHere),
      [diagonalRow],
      2 * B * perResidual * Math.sqrt(m1),
    ),
    rowsAgree(
      `μ·z against K·z on axis ${i + 1}`,
      [z.map((x) => multiply(x, μ))],
      dots([z], centred),
      B * perResidual * m1,
    ),
    newScoresAre(projected(z), newBound),
  ];
}
