import { describe, expect, test } from "vitest";
import { Sampler, visits } from "../../src/engine/run/plan.js";
import { declare } from "../../src/engine/subject/description.js";
import { families } from "../../src/app/api/families.js";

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
  for (const { request, truth, k, n } of problems) {
    const { data, newData, options } = request;
    expect([...data, ...newData].flat().every((x) => Math.fround(x) === x)).toBe(true);
    expect(
      newData.every((row) => row.every((x, j) => !truth.constant[j] || x === data[0][j])),
    ).toBe(true);
    expect("k" in request).toBe(options.varianceTarget === undefined);
    if (!options.batches) continue;
    expect(options.batches.reduce((a, b) => a + b)).toBe(n);
    expect(Math.min(...options.batches)).toBeGreaterThanOrEqual(k);
    expect(k).toBeGreaterThanOrEqual(truth.components.length);
  }
  const sets = problems.map(({ request }) => Object.keys(request.options).sort().join());
  expect(sets).toEqual(expect.arrayContaining(["", ...features, "scale,whiten", "batches,scale"]));
});

test("minGap keeps ties away", () => {
  const problems = problemsOf("ties", { limits: { minGap: 0.1 } });
  expect(problems.flatMap((p) => gaps(p).slice(0, p.k)).filter((gap) => gap < 0.1)).toEqual([]);
  expect(problems).not.toEqual([]);
});
