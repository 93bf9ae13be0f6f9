import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { python } from "../../app/adapters/interpreters.js";
import { exactString, seededRandom } from "../linalg/index.js";
import { disagreements } from "../../testing/agreement.js";
import { HARD_DATA, table } from "../../testing/hard-data.js";
import { exactPca } from "./exact-pca.js";

const DIGITS = 300;
/** Variances span up to 300 decades here, and mpmath's error is relative to the largest. */
const MPMATH_DIGITS = 900;

/** The textbook route, on the d×d covariance also for wide data. Fractions keep zeros exact. */
const MPMATH = `
import json, sys
from fractions import Fraction
from mpmath import mp, mpf, matrix, fdot, eigsy, sqrt

mp.dps = ${MPMATH_DIGITS}
real = lambda x: mpf(x.numerator) / x.denominator

def solve(data, center, scale, divisor):
    n, d = len(data), len(data[0])
    columns = [[Fraction(row[j]) for row in data] for j in range(d)]
    mean = [sum(column) / n if center else Fraction(0) for column in columns]
    z = [[real(x - m) for x in column] for column, m in zip(columns, mean)]
    by = {"n-1": n - 1, "n": n, "1": 1}[divisor]
    s = [(scale and sqrt(fdot(x, x) / by)) or mpf(1) for x in z]
    c = matrix([[fdot(z[j], z[k]) / (by * s[j] * s[k]) for k in range(d)] for j in range(d)])
    values, vectors = eigsy(c)
    order = sorted(range(d), key=lambda i: -values[i])[:n]
    return {
        "mean": [str(real(m)) for m in mean],
        "scale": [str(x) for x in s],
        "variances": [str(values[i]) for i in order],
        "components": [[str(vectors[j, i]) for j in range(d)] for i in order],
    }

json.dump([solve(**job) for job in json.load(sys.stdin)], sys.stdout)
`;

async function expectAgreement(jobs) {
  const exactly = (cell) => (typeof cell === "number" ? exactString(cell) : cell);
  const input = JSON.stringify(
    jobs.map((job) => ({ ...job, data: job.data.map((row) => row.map(exactly)) })),
  );
  const answers = JSON.parse((await execa(python(), ["-c", MPMATH], { input })).stdout);
  const found = jobs.map(({ data, ...options }, i) =>
    disagreements(exactPca(data, { ...options, digits: DIGITS }), answers[i], MPMATH_DIGITS),
  );
  expect(found).toEqual(jobs.map(() => []));
}

const USUAL = { center: true, scale: false, divisor: "n-1" };

describe(`exactPca agrees with mpmath to ${DIGITS} digits`, () => {
  test.each(Object.entries(HARD_DATA))("on %s data", async (_, make) => {
    const random = seededRandom(3);
    await expectAgreement([
      { data: make(33, 13, random), ...USUAL },
      { data: make(17, 8, random), ...USUAL, scale: true, divisor: "n" },
      { data: make(9, 9, random), ...USUAL, center: false, divisor: "1" },
      { data: make(6, 11, random), ...USUAL },
      { data: make(5, 12, random), ...USUAL, scale: true, center: random() < 0.5 },
    ]);
  });

  test("on Wilkinson's W21+, whose top two eigenvalues agree to 14 digits", async () => {
    await expectAgreement([{ data: HARD_DATA.wilkinson(21, 21), ...USUAL, center: false }]);
  });

  test("on decimal strings that are 1e-200 from a tie and from a zero", async () => {
    const speck = `${"0".repeat(199)}1`;
    const data = [
      [`1.${speck}`, "2", "2"],
      ["2", "1", "-2"],
      ["-1", "-2", "-2"],
      ["-2", "-1", `2.${speck}`],
    ];
    await expectAgreement([{ data, ...USUAL }]);
  });

  test("on 100,000 rows with an offset, a tiny cell and a column that is a sum", async () => {
    const plain = HARD_DATA.plain(100_000, 2, seededRandom(4));
    const data = table(100_000, 4, (i, j) => {
      const [x, y] = [1e9 + plain[i][0], i === 70_000 ? 1e-40 : plain[i][1]];
      return [x, y, i % 7, x - 1e9 + (i % 7)][j];
    });
    await expectAgreement([{ data, ...USUAL }]);
  });
});
