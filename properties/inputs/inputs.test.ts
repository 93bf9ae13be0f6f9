import { describe, expect, test } from "vitest";
import { Sampler, visits } from "../../src/engine/run/plan.js";
import { declare } from "../../src/engine/subject/description.js";
import { families } from "../../src/app/api/families.js";
import { seededRandom } from "../../src/math/linalg/random.js";
import { floatTruth } from "../../src/math/oracle/truth.js";
import { hadamardTable } from "./hadamard.js";

const features = ["scale", "whiten", "varianceTarget", "batches", "kernel"];

function problemsOf(id, description = {}, runs = 36) {
  const only = families.filter((family) => family.id === id);
  const sampler = new Sampler(declare({ name: "any", ...description }), 1);
  return visits(only, runs).flatMap((visit) =>
    sampler.casesOf(visit, only).map(({ problem }) => problem),
  );
}

test("a default check judges at least 2,000 inputs", () => {
  expect(visits(families).reduce((sum, { cases }) => sum + cases, 0)).toBeGreaterThanOrEqual(2000);
});

const gaps = (problem) =>
  problem.λ.cells[0].map((_, i) => 1 - problem.variance(i + 1) / problem.variance(i));

describe("each hard family is hard in tall and in wide shapes", () =>
  test.each([
    ["low-rank", (p) => p.truth.components.length < Math.min(p.n - 1, p.d)],
    ["constant-column", (p) => p.truth.mean.includes(0.1)],
    ["duplicates", (p) => p.totalVariance === 0],
    ["ties", (p) => gaps(p).some((gap) => gap < 1e-9)],
    ["aligned", (p) => p.truth.components[0].some((x) => Math.abs(x) < 1e-15)],
    ["offset", (p) => p.offset ** 2 > 1e10 * p.variance(0)],
    ["units", (p) => p.variance(0) < 1e-30],
    ["ill-conditioned", (p) => p.variance(Math.min(p.n - 1, p.d) - 1) < 1e-7 * p.variance(0)],
    ["non-finite", (p) => p.kind === "missing"],
  ])("%s", (id, isHard) => {
    const hard = problemsOf(id, {}, 60).filter(isHard);
    expect(hard.some(({ n, d }) => n >= 10 * d)).toBe(true);
    expect(hard.some(({ n, d }) => n < d)).toBe(true);
  }));

test("requests keep the promises of the protocol", () => {
  const problems = ["plain", "constant-column"].flatMap((id) =>
    problemsOf(id, { features, precision: "float32" }, 120),
  );
  for (const problem of problems) {
    const { request, k, n } = problem;
    const { data, newData, options } = request;
    expect([...data, ...newData].flat().every((x) => Math.fround(x) === x)).toBe(true);
    if (options.scale && problem.leavesConstantColumn) expect(k).toBeLessThanOrEqual(problem.rank);
    expect("k" in request).toBe(options.varianceTarget === undefined);
    if (!options.batches) continue;
    expect(options.batches.reduce((a, b) => a + b)).toBe(n);
    expect(Math.min(...options.batches)).toBeGreaterThanOrEqual(k);
  }
  const sets = problems.map(({ request }) => Object.keys(request.options).sort().join());
  expect(sets).toEqual(expect.arrayContaining(["", ...features, "scale,whiten", "batches,scale"]));
});

test("minGap keeps ties away", () => {
  const problems = problemsOf("ties", { limits: { minGap: 0.1 } });
  expect(problems.flatMap((p) => gaps(p).slice(0, p.k)).filter((gap) => gap < 0.1)).toEqual([]);
  expect(problems).not.toEqual([]);
});

test("requests have many batches, batches that truncate, long new data, and new values in constants", () => {
  const problems = ["tall", "constant-column"].flatMap((id) => problemsOf(id, { features }, 250));
  const batchesOf = ({ request }) => request.options.batches?.length ?? 0;
  for (const isWanted of [
    (p) => batchesOf(p) > 20,
    (p) => batchesOf(p) > 1 && p.k < p.rank,
    (p) => p.request.newData.length > 128,
    (p) => p.leavesConstantColumn && p.request.options.scale,
  ]) {
    expect(problems.some(isWanted), String(isWanted)).toBe(true);
  }
});

test.each([
  { precision: "float32", tolerance: 1e-2 },
  { precision: "float64", tolerance: 1e-2 },
  { precision: { digits: 6 }, tolerance: 1e-3, limits: { maxRows: 12 } },
])("every feature is sent under %j", (accuracy) => {
  const problems = problemsOf("plain", { features, ...accuracy }, 60);
  const sent = problems.flatMap(({ request }) => Object.keys(request.options));
  expect(new Set(sent)).toEqual(new Set(features));
});

test("a table that limits have cut to another shape does not count for its family", () => {
  const limits = { maxRows: 30, maxColumns: 8, wide: false };
  for (const id of ["wide", "large", "blocks", "real-size"]) {
    expect(problemsOf(id, { limits }), id).toEqual([]);
  }
});

test("crossed has tables that are both sparse and far from zero", () => {
  const isSparse = ({ rows }) => rows.flat().filter(Boolean).length < rows.flat().length / 3;
  const isFar = (p) => p.offset ** 2 > 1e6 * p.variance(0);
  expect(problemsOf("crossed", {}, 315).some((p) => isSparse(p) && isFar(p))).toBe(true);
});

test.each([
  [13, 21, true],
  [12, 12, false],
])("the oracle agrees with what is known by construction of %i×%i", (n, d, center) => {
  const { table, truth } = hadamardTable({ n, d }, (i) => 900 - 70 * i, center, seededRandom(3));
  const proven = floatTruth(table, { center, scale: false });
  const near = (values) => values.map((x) => expect.closeTo(x, 8));
  for (const field of ["mean", "variances", "columnVariances"]) {
    expect(truth[field]).toEqual(near(proven[field]));
  }
  expect([truth.totalVariance]).toEqual(near([proven.totalVariance]));
  expect(truth.covariance()).toEqual(proven.covariance().map(near));
  const overlap = (v, i) => Math.abs(v.reduce((sum, x, j) => sum + x * proven.components[i][j], 0));
  expect(truth.components.map(overlap)).toEqual(near(proven.components.map(() => 1)));
});
