import fc from "fast-check";
import { expect, test } from "vitest";
import { families } from "../../app/api/families.js";
import { goldenCases } from "../../io/golden/cases.js";
import { pca } from "../reference/pca.js";
import { disagreements } from "../../testing/agreement.js";
import { exactPca } from "./exact-pca.js";

/** Rounded products leave singular values near 1e-17, and gaps between those, to be resolved. */
const REFERENCE_DIGITS = 90;

const options = fc.record({
  center: fc.boolean(),
  scale: fc.boolean(),
  divisor: fc.constantFrom("n-1", "n", "1"),
});

function agree(table, choices) {
  const data = table.filter((row) => row.every(Number.isFinite));
  fc.pre(data.length >= 2);
  const reference = pca(data, { ...choices, digits: REFERENCE_DIGITS });
  const exact = exactPca(data, { ...choices, digits: 25 });
  expect(disagreements(exact, reference, REFERENCE_DIGITS)).toEqual([]);
}

/** The others plan their requests, or have sizes that decimals and files cannot afford. */
const affordable = families.filter(
  ({ id }) => !["requests", "structured", "real-size"].includes(id),
);

test.each(affordable)("the oracle and the decimal.js reference agree on $id inputs", (family) => {
  family.variants({ limits: {}, coarse: false, decimal: true }).forEach((tables, seed) => {
    fc.assert(fc.property(tables, options, agree), { seed, numRuns: 1 });
  });
});

test("every input family has a golden case", () => {
  const covered = goldenCases().map(({ family }) => family ?? "golden");
  expect(affordable.map(({ id }) => id).filter((id) => !covered.includes(id))).toEqual([]);
});
