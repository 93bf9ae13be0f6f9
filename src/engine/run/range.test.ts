import { expect, test } from "vitest";
import { families } from "../../app/api/families.js";
import { referenceSubject } from "../../app/adapters/reference.js";
import { check } from "../../app/api/check.js";
import { InputError } from "../../core/errors.js";
import { declare } from "../subject/description.js";
import { Sampler, visits } from "./plan.js";
import { outOfRange } from "./range.js";

const features = ["scale", "whiten", "kernel"];
const times = (unit, other = unit) => [[1, 2], [3, 1], [3, 5], [5, 4]].map(([x, y]) => [x * unit, y * other]); // prettier-ignore
const requestWith = (parts) => ({ data: times(1), k: 1, newData: [[0, 0]], options: {}, ...parts });
const kernel = (parts) => ({ kernel: { type: "polynomial", gamma: 1, degree: 2, coef0: 1, ...parts } }); // prettier-ignore

const replayed = (parts, precision = "float64") =>
  check(
    { ...referenceSubject({ features }), precision },
    { replay: [{ request: requestWith(parts) }] },
  );

test.each([
  [{ data: times(3e307) }, "float64", /cells are too large/],
  [{ data: times(1e-200) }, "float64", /cells are too small/],
  [{ newData: [[1e308, 0]] }, "float64", /cells are too large/],
  [{ data: times(1e20) }, "float32", /too large to be judged in float32/],
  [{ data: times(1e-60) }, "float32", /too small to be judged in float32/],
  [{ data: times(1e200) }, { digits: 50 }, /too large to be judged in float64/],
  [{ data: times(1, 1e-200), options: { scale: true } }, "float64", /variance is too small/],
  [{ data: times(1e-99), newData: [[1e99, 0]], options: { scale: true } }, "float64", /new rows/],
  [{ options: kernel({ coef0: 1e200 }) }, "float64", /kernel is too large/],
  [{ options: kernel({ degree: 30 }) }, "float32", /kernel is too large/],
  [{ options: kernel({ gamma: 1e-100, coef0: 0 }) }, "float64", /variance is too small/],
  [{ options: kernel({ gamma: 0.1 }) }, { digits: 50 }, /same in decimals as in binary/],
])("a replay out of range is refused with the cause: %#", async (parts, precision, cause) => {
  const refusal = await replayed(parts, precision).catch((error) => error);
  expect(refusal).toBeInstanceOf(InputError);
  expect(refusal.message).toMatch(cause);
});

test.each([
  [1e-142, 1e148, {}],
  [1e-142, 1e148, { scale: true, whiten: true }],
  [1e-71, 1e73, kernel({ type: "linear" })],
])("the reference conforms at the edges of the range: %#", async (least, most, options) => {
  for (const unit of [least, most]) {
    expect((await replayed({ data: times(unit), options })).verdict).toBe("conforms");
  }
});

test.each(["float64", "float32"])("the most extreme inputs in %s can be replayed", (precision) => {
  const subject = declare({ name: "any", precision, features });
  const extreme = families.filter(({ id }) => ["units", "golden", "non-finite"].includes(id));
  const sampler = new Sampler(subject, 1);
  const cases = visits(extreme).flatMap((visit) => sampler.casesOf(visit, extreme));
  const excesses = cases.map(({ problem }) => outOfRange(problem.request, subject));
  expect(new Set(excesses)).toEqual(new Set([undefined]));
});
