import { describe, expect, test } from "vitest";
import { certify, measure } from "./certificate.js";
import { withNullAxes } from "./null-axes.js";
import { gram } from "./products.js";
import { eigensystem } from "./refine.js";

const ACCURACY = 100;

/** Eigenvalues 81, 36, 36, 0, 0 and 1 over 2^8, along slanted axes. */
// prettier-ignore
const factor = [
  [3, 4, 0, 0], [6, 2, 0, 0], [6, -4, 0, 0], [0, 0, 6, 0], [0, 0, 0, 1], [0, 0, 0, 0],
].map((row) => row.map(BigInt));
const enclose = () => ({ rows: gram(factor), bits: 8 });
const { vectors, bits } = eigensystem(enclose, 4, () => ACCURACY + 40);
const verdictOn = (rows, rank = 4) =>
  certify(measure(enclose, { ...vectors, rows }, bits), rank, ACCURACY);

/** The vectors, with 2^−size of vector `from` added to vector `to`. */
const nudged = (to, from, size) =>
  vectors.rows.with(
    to,
    vectors.rows[to].map((x, j) => x + (vectors.rows[from][j] >> BigInt(size))),
  );

test("it accepts a right answer, in any order and with any signs", () => {
  const verdict = verdictOn(vectors.rows.map((row) => row.map((x) => -x)).reverse());
  expect(verdict.proven).toBe(true);
  const values = verdict.values.map((x) => Number(x) / 2 ** (bits - 8));
  expect(values).toEqual([81, 36, 36, 1, 0, 0]);
});

describe("it refuses", () => {
  const pairs = vectors.rows.flatMap((_, to) => vectors.rows.map((_, from) => [to, from]));

  // Towards itself a vector is stretched; towards a tied one it is no longer perpendicular.
  test.each(pairs)("vector %i moved towards vector %i by twice the tolerance", (to, from) => {
    expect(verdictOn(nudged(to, from, ACCURACY - 1)).proven).toBe(false);
    expect(verdictOn(nudged(to, from, ACCURACY + 25)).proven).toBe(true);
  });

  test("one eigenvector twice, in place of another", () => {
    expect(verdictOn(vectors.rows.with(3, vectors.rows[0])).proven).toBe(false);
  });

  test("a zero vector, which has no residual", () => {
    expect(verdictOn(vectors.rows.with(5, Array(6).fill(0n))).proven).toBe(false);
  });

  test.each([3, 5])("the wrong rank %i", (rank) => {
    expect(verdictOn(vectors.rows, rank).proven).toBe(false);
  });
});

test("what cannot be proven is an error, never an answer", () => {
  const skew = () => ({ rows: [[4n, 1n], [-1n, 4n]], bits: 3 }); // prettier-ignore
  expect(() => eigensystem(skew, 2, () => 60)).toThrow(/could not prove/);
  const crooked = { rows: [[3n, 2n, 1n]], bits: 1 };
  expect(() => withNullAxes(crooked, 2, 3, 60)).toThrow(/could not prove/);
});
