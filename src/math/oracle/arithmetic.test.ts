import fc from "fast-check";
import { expect, test } from "vitest";
import { decimal, exactString, seededRandom } from "../linalg/index.js";
import { table } from "../../testing/hard-data.js";
import { exactCell } from "./cells.js";
import { exact, minus, toDecimal, toNumber } from "./exact.js";
import { bitSize, dot, squareRoot } from "./integers.js";
import { momentsOf } from "./moments.js";
import { gram, roundedProduct, timesTransposed } from "./products.js";
import { rankOf } from "./rank.js";

const SEEDED = { seed: 1, numRuns: 300 };
const doubles = fc.double({ noNaN: true, noDefaultInfinity: true });
const nearPowers = fc
  .tuple(fc.bigInt(0n, 3000n), fc.bigInt(-1n, 1n))
  .map(([power, step]) => (1n << power) + step);
const naturals = fc.oneof(fc.bigInt(0n, 1n << 3000n), fc.bigInt(0n, 1n << 70n), nearPowers);

/** Integers below 2^bits, many of them as large as can be. */
function integers(n, d, bits, seed) {
  const random = seededRandom(seed);
  const digit = () => Math.floor(16 * random()).toString(16);
  const hex = () => Array.from({ length: bits / 4 }, random() < 0.3 ? () => "f" : digit).join("");
  return table(n, d, () => (random() < 0.5 ? -1n : 1n) * BigInt(`0x${hex()}`));
}

const plainProduct = (left, right) => left.map((x) => right.map((y) => dot(x, y)));

test("squareRoot and bitSize bracket their argument", () => {
  const brackets = (x) => {
    const root = squareRoot(x);
    const size = BigInt(bitSize(x));
    return root ** 2n <= x && x < (root + 1n) ** 2n && x < 1n << size && (1n << size) / 4n <= x;
  };
  fc.assert(fc.property(naturals, brackets), SEEDED);
});

test("a double comes back from its exact value, and rounds to decimals as decimal.js does", () => {
  const rounds = (x, digits) => {
    const value = exactCell(x, 0, 0);
    expect(toNumber(value)).toBe(x + 0);
    const expected = decimal(digits).from(exactString(x)).toSignificantDigits(digits, 4);
    expect(String(toDecimal(value, digits))).toBe(String(expected));
  };
  const nearTens = fc.constantFrom(1, 1 - 2 ** -53, 1e23, 1e-7, 999.9999999999999);
  fc.assert(
    fc.property(fc.oneof(doubles, nearTens), fc.integer({ min: 1, max: 40 }), rounds),
    SEEDED,
  );
});

test.each([
  [3, 5, 4, 60, 60],
  [13, 70, 12, 60, 200],
  [40, 13, 33, 300, 8],
  [12, 12, 12, 500, 500],
  [14, 12, 600, 64, 108],
])("products are exact at %i×%i×%i, with %i and %i bits", (m, n, length, leftBits, rightBits) => {
  const [left, right] = [integers(m, length, leftBits, 1), integers(n, length, rightBits, 2)];
  const product = timesTransposed({ rows: left, bits: 0 }, { rows: right, bits: 0 });
  expect(product.rows).toEqual(plainProduct(left, right));
  expect(gram(left)).toEqual(plainProduct(left, left));
  expect(gram(right)).toEqual(plainProduct(right, right));
});

test("a rounded product keeps its digits when 100 bits cancel", () => {
  const big = integers(300, 6, 200, 3);
  const small = integers(300, 6, 96, 4);
  const right = big.map((row, i) => [...row, ...row.map((x, j) => x + small[i][j])]);
  const left = integers(12, 6, 160, 5).map((row) => [...row, ...row.map((x) => -x)]);
  const rounded = roundedProduct({ rows: left, bits: 60 }, { rows: right, bits: 200 }, 57);
  const errors = plainProduct(left, right).flatMap((row, i) =>
    row.map((x, j) => Math.abs(Number(x) / 2 ** 260 - rounded[i][j])),
  );
  expect(Math.max(...errors)).toBeLessThan(2 ** -52);
});

test("the moments of any doubles are those of their exact strings", () => {
  const agree = (data) => {
    const [fast, plain] = [data, data.map((row) => row.map(exactString))].map((cells) => {
      const { sums, products, units } = momentsOf(cells);
      const [a, b] = units;
      const both = { twos: a.twos + b.twos, fives: a.fives + b.fives };
      return [exact(sums[0], 1n, a), exact(products[0][1], 1n, both)];
    });
    return fast.every((x, i) => minus(x, plain[i]).top === 0n);
  };
  const tables = fc.array(fc.tuple(doubles, doubles), { minLength: 2, maxLength: 5 });
  fc.assert(fc.property(tables, agree), { ...SEEDED, numRuns: 100 });
});

test("the moments stay exact when every limb is as large as can be, over many blocks", () => {
  const cell = 2 ** 53 - 2 ** 30 - 2 ** 9 + 1;
  const n = 20_001;
  const { products, units } = momentsOf(table(n, 1, (i) => (i % 3 ? cell : -cell)));
  expect(products[0][0] >> BigInt(-2 * units[0].twos)).toBe(BigInt(n) * BigInt(cell) ** 2n);
});

test("the rank is exact, also where the first primes divide every minor", () => {
  const primes = 67108859n * 67108837n * 67108819n;
  expect(rankOf([[1n, 1n], [1n, 1n + primes]], 2)).toBe(2); // prettier-ignore
  expect(rankOf([[primes, 0n], [0n, 0n]], 2)).toBe(1); // prettier-ignore
  for (const rank of [1, 4, 8, 9]) expect(rankOf(gram(integers(9, rank, 80, rank)), 9)).toBe(rank);
});
