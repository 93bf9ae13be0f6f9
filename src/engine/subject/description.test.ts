import { expect, test } from "vitest";
import { SubjectError } from "../../core/errors.js";
import { declare } from "./description.js";

const defaults = {
  name: "mine",
  precision: "float64",
  centers: true,
  scoresCentered: true,
  tolerance: 0,
  features: [],
  kernelOnly: false,
  limits: {},
};

test("fills in the defaults", () => {
  expect(declare({ name: "mine" })).toEqual(defaults);
});

test("keeps all that is declared", () => {
  const given = {
    name: "mine",
    version: "1.2",
    precision: { digits: 50 },
    divisor: "1",
    scaleDivisor: "n",
    centers: false,
    scoresCentered: false,
    tolerance: 1e-2,
    features: ["scale", "kernel"],
    kernelOnly: true,
    limits: { wide: false, fullK: false, missing: false, minColumns: 2, maxRows: 9, minGap: 0.1 },
  };
  expect(declare(given)).toEqual(given);
});

test("reads R's scalars, boxes and empty lists", () => {
  expect(declare({ name: ["mine"], features: {}, limits: [], version: null })).toEqual(defaults);
  expect(declare({ name: "mine", features: "scale", limits: { wide: [false] } })).toEqual({
    ...defaults,
    features: ["scale"],
    limits: { wide: false },
  });
});

test("fields that resemble none of a description's are the subject's own", () => {
  expect(declare({ name: "mine", calls: 0, description: "a PCA", op: "hello" })).toEqual(
    declare({ name: "mine" }),
  );
});

test("kernelOnly implies the kernel feature, for that subject alone", () => {
  expect(declare({ name: "mine", kernelOnly: true }).features).toEqual(["kernel"]);
  expect(declare({ name: "mine" }).features).toEqual([]);
});

test.each([
  [{ name: undefined }, /name is required/],
  [{ name: "" }, /name is required/],
  [{ tolerence: 1e-6 }, /unknown field "tolerence"; the fields are .*tolerance/],
  [{ min_gap: 0.1 }, /unknown field "min_gap"/],
  [{ center: false }, /unknown field "center"/],
  [{ limits: { maxrows: 5 } }, /limits has the unknown field "maxrows"; the fields are .*maxRows/],
  [{ features: ["scale", "whitening"] }, /features\[1\] is "whitening", not one of .*"whiten"/],
  [{ tolerance: 0.1 }, /tolerance must be a number from 0 to 1e-2/],
  [{ tolerance: -1 }, /tolerance must be a number from 0 to 1e-2/],
  [{ divisor: "n - 1" }, /divisor is "n - 1", not one of "n-1"/],
  [{ precision: "double" }, /precision must be "float64"/],
  [{ precision: { digits: 1000 } }, /precision.* 150/],
  [{ centers: "no" }, /centers must be true or false/],
  [{ limits: { minGap: 1 } }, /limits.minGap must be a fraction/],
  [{ limits: 5 }, /limits must be an object/],
])("refuses %j", (mistake, message) => {
  const attempt = () => declare({ name: "mine", ...mistake });
  expect(attempt).toThrow(SubjectError);
  expect(attempt).toThrow(message);
});
