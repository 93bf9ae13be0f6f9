/**
 * Each law is given an exact reply with an error of a chosen size. The bounds are written out here
 * as docs/laws.md derives them, so that one which is loosened or tightened in the code shows.
 */
import { describe, expect, test } from "vitest";
import { declare } from "../../src/engine/subject/description.js";
import { seededRandom } from "../../src/math/linalg/random.js";
import { declaredConventions } from "../../src/spec/conventions.js";
import { Evidence } from "../../src/spec/evidence.js";
import { judge } from "../../src/spec/judge.js";
import { Problem } from "../../src/spec/problem.js";
import { withSpectrum } from "../inputs/tables.js";
import { laws } from "./index.js";

const { sqrt, hypot, log, PI, SQRT2 } = Math;

// prettier-ignore
const { data, newData, θ, scores, newScores, reconstruction } = {
  data: [[19, 16, 14], [7, 16, 20], [9, 8, 0], [5, 0, 10]],
  newData: [[16, 13, 14]],
  θ: [[1, 2, 2], [-2, -1, 2], [2, -2, 1]].map((axis) => axis.map((x) => x / 3)),
  scores: [[9, -6], [9, 6], [-9, -6], [-9, 6]],
  newScores: [[6, -3]],
  reconstruction: [[14, 15, 13]],
};
const [n, d, mean, largestCell] = [4, 3, [10, 10, 11], 11];
const [λ1, λ2, λ3, total] = [108, 48, 12, 168];
const deviations = [116, 176, 212].map((squares) => sqrt(squares / (n - 1)));
const components = θ.slice(0, 2);

const firstCellPlus = (rows, e) => rows.with(0, rows[0].with(0, rows[0][0] + e));
const firstColumn = (rows, change) => rows.map((row) => row.with(0, change(row[0])));
/** The second axis turned towards the third. */
const turned = (sin) => [θ[0], θ[1].map((x, j) => sqrt(1 - sin ** 2) * x + sin * θ[2][j])];

/** The law, what is wrong, its bound, the reply with the error e, and any other request. */
function casesFor(ε) {
  const g = (ε < 1e-12 ? 100 : 10) * ε;
  const [sum, solver] = [(m) => (m * ε) / 2, (m) => 8 * g + 20 * m * ε];
  const centring = (μ) => (4 * ε + sum(n)) * μ;
  const meanBound = (μ, σ) => 2 * (g + sum(n)) * (μ + σ);

  const [μ, σ, m1] = [hypot(...mean), sqrt(λ1), (n - 1) * λ1];
  const ρ = solver(d) + sum(n) + sum(d);
  const β = ρ * λ1 + 2 * centring(μ) * σ + centring(μ) ** 2;
  const lost = (50 + n + d) * 2 ** -52 * total + β ** 2 / (λ1 - λ3 - β) + β ** 2 / (λ2 - λ3 - β);
  const projection = (length) => (g + sum(d)) * (length + μ) + meanBound(μ, sqrt(total));
  const c = projection(sqrt(d) * largestCell);
  const score = c + solver(d) * sqrt(m1);
  const δ = centring(mean[0] / deviations[0]);

  // With the linear kernel, M is the squared length of the longest row. The new row's kernel has this length.
  const [M, newRow] = [813, sqrt(13_284)];
  const B = solver(n) * m1 + n * (g + 4 * sum(d) + sum(n)) * M;
  const newScore = (B * (1 / sqrt(n) + (sqrt(n) * M + 2 * newRow) / m1)) / sqrt(m1);
  const kernel = { k: 1, options: { kernel: { type: "linear", gamma: 1, degree: 1, coef0: 0 } } };
  const z = scores.map(([first]) => [first]);
  const [whitened, inBatches] = [{ whiten: true }, { batches: [2, 2] }].map((options) => ({
    options,
  }));
  const white = (rows) => rows.map(([a, b]) => [a / sqrt(λ1), b / sqrt(λ2)]);

  // With two of three axes kept, the noise variance is λ₃, and the model's covariance is the data's.
  const along = (values) =>
    θ.map((_, i) => θ.map((_, j) => θ.reduce((x, v, l) => x + values[l] * v[i] * v[j], 0)));
  const [ofNoise, ofModel] = [6 * β, 7 * β];
  const [y, moved, share] = [sqrt(54), sqrt(d) * c, (2 * ofModel) / λ3];
  const likelihood = -(d * log(2 * PI) + log(λ1 * λ2 * λ3) + 36 / λ1 + 9 / λ2 + 9 / λ3) / 2;
  const ofLikelihood =
    d * (share + ρ * log(λ1 * λ3)) + (share * y * y + moved * (2 * y + moved)) / λ3;
  const ofSquare = (z, λ) => {
    const b = score + 3 * ρ * sqrt(λ1 / λ) * (z + score);
    return (b * (2 * z + b)) / λ;
  };
  const loadings = components.map((axis, j) => axis.map((x) => x * sqrt([λ1, λ2][j])));
  // Unseen axes may be as far from orthonormal as is allowed.
  const rounding = Math.min(4000 * ε + 60 * g, 0.01) + 4 * ρ;
  const unseenScore = score + 5 * sqrt(2) * rounding * sqrt(d) * largestCell;
  const alone = (fields) => ({ components: undefined, ...fields });

  // prettier-ignore
  return [
    ["loadings", "a cell", β / σ + 4 * ρ * (σ + sqrt(β)), (e) => ({ loadings: firstCellPlus(loadings, e) })],
    ["loadings", "a length, without components", β + rounding * (λ1 + β), (e) => alone({ loadings: loadings.with(0, loadings[0].map((x) => x * sqrt(1 + e / λ1))) })],
    ["scores", "a score, without components", unseenScore + (SQRT2 * β * sqrt(d) * largestCell) / (λ1 - λ2 - β), (e) => alone({ scores: firstCellPlus(scores, e) })],
    // Adding e·(1, 1, 1, 1)/2 to a column moves it by e along a vector that XXᵀ sends to zero.
    ["dual-eigen-equation", "a column", (2 * sqrt(n * λ1) * β) / λ1 + sqrt(n) * unseenScore, (e) => alone({ scores: firstColumn(scores, (x) => x + e / 2) })],
    ["fit-scores", "a score", score, (e) => ({ fitScores: firstCellPlus(scores, e) })],
    ["t-squared", "a row", ofSquare(9, λ1) + ofSquare(6, λ2), (e) => ({ variances: [λ1, λ2], tSquared: [1.5 + e, 1.5, 1.5, 1.5] })],
    ["noise-variance", "it", ofNoise, (e) => ({ noiseVariance: [λ3 + e] })],
    ["model-covariance", "a covariance", ofModel, (e) => ({ modelCovariance: firstCellPlus(along([λ1, λ2, λ3]), e) })],
    ["model-covariance", "a precision", (2 * ofModel) / λ3 ** 2, (e) => ({ modelPrecision: firstCellPlus(along([1 / λ1, 1 / λ2, 1 / λ3]), e) })],
    ["log-likelihood", "a row", ofLikelihood, (e) => ({ logLikelihood: [likelihood + e] })],
    ["orthonormality", "a squared length", 4 * ρ, (e) => ({ components: [θ[0].map((x) => x * sqrt(1 + e)), θ[1]] })],
    ["orthonormality", "an angle", 4000 * ε + 60 * g + 4 * ρ, (e) => ({ components: [θ[0], θ[1].map((x, j) => sqrt(1 - e * e) * x + e * θ[0][j])] })],
    ["ordering", "a rise", β, (e) => ({ variances: [λ2, λ2 + e] })],
    ["ordering", "a negative variance", β, (e) => ({ variances: [λ1, -e] })],
    ["spectrum", "a variance", β, (e) => ({ variances: [λ1, λ2 + e] })],
    ["spectrum", "a singular value", β, (e) => ({ singularValues: [λ1, λ2 + e].map((λ) => sqrt((n - 1) * λ)) })],
    ["spectrum", "a variance that batches gain", β, (e) => ({ variances: [λ1, λ2 + e] }), inBatches],
    ["spectrum", "a variance that batches lose", β + n * λ3, (e) => ({ variances: [λ1 - e, λ2] }), inBatches],
    ["subspace", "an angle", β / (λ2 - λ3 - β), (e) => ({ components: turned(e) })],
    ["eigen-equation", "a variance", β, (e) => ({ variances: [λ1 + e, λ2] })],
    ["eigen-equation", "an axis", β, (e) => ({ components: turned(e / (λ2 - λ3)), variances: [λ1, λ2] })],
    ["eckart-young", "an axis", lost, (e) => ({ components: turned(sqrt(e / (λ2 - λ3))) })],
    ["variance-plus-error", "a variance", 2 * β + lost, (e) => ({ variances: [λ1 + e, λ2] })],
    ["variance-plus-error", "an axis", 2 * β + lost, (e) => ({ components: turned(sqrt(e / (λ2 - λ3))), variances: [λ1, λ2] })],
    ["variance-ratios", "a ratio", (2 * β) / total, (e) => ({ varianceRatios: [λ1 / total + e, λ2 / total] })],
    ["preprocessing", "a mean", meanBound(mean[0], deviations[0]), (e) => ({ mean: mean.with(0, mean[0] + e) })],
    ["preprocessing", "a scale", 2 * g + sum(n) + δ + δ ** 2, (e) => ({ scale: deviations.with(0, deviations[0] * (1 + e)) }), { options: { scale: true } }],
    ["scores", "a score", score, (e) => ({ scores: firstCellPlus(scores, e) })],
    ["scores", "a whitened score", score + 3 * ρ * 9, (e) => ({ variances: [λ1, λ2], scores: white(firstCellPlus(scores, e)) }), whitened],
    ["new-data", "a score", c, (e) => ({ newScores: firstCellPlus(newScores, e) })],
    ["residual-orthogonality", "a score", score, (e) => ({ scores: firstCellPlus(scores, e) })],
    ["residual-orthogonality", "a new score", c, (e) => ({ newScores: firstCellPlus(newScores, e) })],
    ["uncorrelated-scores", "their mean", score, (e) => ({ scores: firstColumn(scores, (x) => x + e) })],
    ["uncorrelated-scores", "their variance", β + 2 * σ * projection(σ), (e) => ({ scores: firstColumn(scores, (x) => x * sqrt(1 + e / λ1)) })],
    ["reconstruction", "a cell", 2 * c, (e) => ({ reconstruction: firstCellPlus(reconstruction, e) })],
    ["kernel-spectrum", "a variance", B / (n - 1), (e) => ({ variances: [λ1 + e] }), kernel],
    ["kernel-scores", "their length", 2 * B, (e) => ({ variances: [λ1], scores: firstColumn(z, (x) => x * sqrt(1 + e / m1)) }), kernel],
    ["kernel-scores", "a new score", newScore, (e) => ({ variances: [λ1], scores: z, newScores: [[6 + e]] }), kernel],
    ["non-finite-input", "a ratio", (2 * β) / total, (e) => ({ varianceRatios: [λ1 / total + e, λ2 / total] }), { data: [...data, [NaN, 0, 0]] }],
    // The data has the variances 2/3 and 2e/3, and the second axis is left out.
    ["well-formed", "a dropped variance", solver(2) + sum(n) + sum(2), () => ({ components: [[1, 0]] }),
      (e) => ({ data: [[1, 0], [-1, 0], [0, sqrt(e)], [0, -sqrt(e)]], newData: [[0, 0]] })],
  ];
}

function evidenceFor(precision, request, answer) {
  const subject = declare({ name: "exact", precision });
  const problem = new Problem({ data, newData, k: 2, options: {}, ...request }, subject);
  const fields = { components, ...answer.fields };
  return new Evidence(problem, { log: "", ...answer, fields }, declaredConventions(subject));
}

/** Undefined if the law did not apply. */
function fails(id, evidence) {
  const [finding] = judge(evidence, [laws.find((law) => law.id === id)]).findings;
  return finding && finding.ratio > 1;
}

describe.each([
  ["float64", 2 ** -52],
  ["float32", 2 ** -23],
])("in %s", (precision, ε) => {
  test.each(casesFor(ε))(
    "%s passes an error in %s below its bound, and fails one above",
    (id, _, bound, reply, request) => {
      const failsAt = (bounds) => {
        const e = bounds * bound;
        const sent = typeof request === "function" ? request(e) : request;
        return fails(id, evidenceFor(precision, sent, { fields: reply(e) }));
      };
      expect([0.1, 0.9, 1.1, 10].map(failsAt)).toEqual([false, false, true, true]);
    },
  );
});

/** These have no bound: the law, a request, a right answer and a wrong one. */
const EXACT = [
  ["answers", {}, {}, { error: "no" }],
  ["input-unchanged", {}, { inputMutated: false }, { inputMutated: true }],
  ["variance-target", { k: undefined, options: { varianceTarget: 0.9 } }, {}, { fields: { components: θ } }], // prettier-ignore
];

test.each(EXACT)("%s is simply so or not", (id, request, right, wrong) => {
  const failsOn = (answer) => fails(id, evidenceFor("float64", request, answer));
  expect([right, wrong].map(failsOn)).toEqual([false, true]);
});

test("every law is tested here", () => {
  const tested = [...casesFor(1), ...EXACT].map(([id]) => id);
  expect(new Set(tested)).toEqual(new Set(laws.map(({ id }) => id)));
});

test("variance-plus-error depends on the total variance", () => {
  const evidence = evidenceFor("float64", {}, { fields: { variances: [λ1, λ2] } });
  evidence.problem.truth.totalVariance += 1e-6;
  expect(fails("variance-plus-error", evidence)).toBe(true);
});

test("a long table is judged through its d condensed rows, to the same effect", () => {
  const width = 100;
  const long = Array.from({ length: 5000 }, (_, i) =>
    Array.from({ length: width }, (_, j) => (j === i % width ? j + 1 : 0)),
  );
  const request = { data: long, newData: [long[0]], k: 1 };
  const { problem } = evidenceFor("float64", request, {});
  expect(problem.condensed.rows).toBeLessThanOrEqual(width);

  const failsWith = (axis) => {
    const answer = { fields: { components: [axis] }, log: "" };
    return fails(
      "eckart-young",
      new Evidence(problem, answer, declaredConventions(problem.setting)),
    );
  };
  expect(problem.truth.components.slice(0, 2).map(failsWith)).toEqual([false, true]);
});

test("in float32, the last of 13 axes does not pass as the second, though the first has 600 times the variance", () => {
  // The shape, the leading variances and the largest mean are those of the UCI wine data.
  const spectrum = [99_202, 172.5, 9.4, 5, 1.2, 0.84, 0.28, 0.15, 0.11, 0.07, 0.04, 0.02, 0.008];
  const table = withSpectrum({ n: 178, d: 13 }, spectrum, seededRandom(1));
  const data = table.map((row) => row.with(12, row[12] + 747));
  const request = { data: data.map((row) => row.map(Math.fround)), newData: [data[0]], k: 2 };
  const axes = evidenceFor("float32", request, {}).problem.truth.components;
  const failsWith = (second) =>
    fails(
      "subspace",
      evidenceFor("float32", request, { fields: { components: [axes[0], second] } }),
    );
  expect([axes[1], axes[12]].map(failsWith)).toEqual([false, true]);
});

test("of millions of rows, the block that is scored worst is judged", () => {
  const pair = [[1], [-1]];
  const rows = Array.from({ length: 2_000_002 }, (_, i) => pair[i % 2]);
  const scores = rows.with(1_234_567, [-1.5]);
  const request = { data: rows, newData: [[0]], k: 1 };
  const evidence = evidenceFor("float64", request, { fields: { components: [[1]], scores } });
  expect([fails("scores", evidence), evidence.rowsSkipped]).toEqual([true, 1_230_000]);
});
