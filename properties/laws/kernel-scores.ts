import { claim, law, lengths, signsTowards, squaredNorm, upTo } from "../notation.js";
import type { Claim, Evidence, Matrix } from "../notation.js";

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
  blames: "scores",
  hint: 'Add "kernel" to `features`, and return `scores` with a kernel.',
  premises: ["ordering"],

  measure: (evidence) => upTo(evidence.kept).flatMap((i) => onAxis(i, evidence)),
  catches: ["kernel-new-rows-own-mean", "kernel-scores-unit-length"],
});

function onAxis(i: number, evidence: Evidence): (Claim | undefined | false)[] {
  const { n, trueλ, problem, reply, bounds, conventions } = evidence;
  if (!problem.kernel) return [];
  const { K, newK, U, largest } = problem.kernel;
  const [Z, newZ] = [reply.scores, reply.newScores];
  const eigenvalue = (j: number): Matrix => trueλ.nth(j).times(n - 1);
  const μ = eigenvalue(i);
  const [m, m1] = [μ.value, eigenvalue(1).value];

  // An eigen-residual of K is at most B, of which this much is declared and the rest is rounding.
  const B = (n - 1) * bounds.variance;
  const declared = conventions.tolerance * m1;

  // An axis is z/μ. Where μ is lost in B, all that can be asked is that its scores are small.
  if (!bounds.isClear(trueλ.nth(i).value)) {
    const bound = 100 * (B - declared) + 4 * Math.max(B, (n - 1) * bounds.negligible);
    return [Z && claim(`‖z‖² of axis ${i}`, squaredNorm(Z.nth(i))).equals("μ", μ, bound)];
  }

  // The residual reaches a score divided by √μ, and a new score divided by μ once more.
  const perResidual = 1 / Math.sqrt(m);
  const newRow = lengths(newK.T).largest;
  // A new row's kernel is rounded like any other, and may be multiplied before it is fully centred.
  const rounded = (B - declared) * (1 / Math.sqrt(n) + (Math.sqrt(n) * largest) / m);
  const newBound = perResidual * (rounded + (2 * B * newRow) / m);
  const projected = (z: Matrix): Matrix => newK.times(z).over(μ);
  const newScoresAre = (expected: Matrix, bound: number): Claim | undefined =>
    newZ && {
      ...claim(`new scores on axis ${i}`, newZ.nth(i)).equals("their Kz/μ", expected, bound),
      field: "newScores",
    };

  if (!Z) {
    // Without the subject's own scores, only an axis that no other is tied with can be judged.
    const above = i > 1 ? eigenvalue(i - 1).value : Infinity;
    const gap = Math.min(above - m, m - eigenvalue(i + 1).value);
    if (!newZ || gap <= 4 * B) return [];
    const expected = projected(U.nth(i).times(μ.sqrt()));
    const turned = expected.times(signsTowards(expected, newZ.nth(i)));
    return [newScoresAre(turned, newBound + perResidual * newRow * (B / gap))];
  }

  const z = Z.nth(i);
  const [products, ofProducts] = [z.T.times(Z.first(i)), 2 * B * perResidual * Math.sqrt(m1)];
  const diagonalRow = μ.with([[...Array(i - 1).fill(0), ...μ.cells[0]]]);
  return [
    claim(`row ${i} of ZᵀZ`, products).equals("that of diag(μ)", diagonalRow, ofProducts),
    claim(`μz on axis ${i}`, z.times(μ)).equalsAsVectors("Kz", K.times(z), B * perResidual * m1),
    newScoresAre(projected(z), newBound),
  ];
}
