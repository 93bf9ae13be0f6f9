/** `exactPca` beside python-flint's certified eigensolver and mpmath's uncertified one. */
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { exactPca } from "pcacheck";
import { python } from "../../../src/app/adapters/interpreters.js";
import { float64, gaussianMatrix, seededRandom, toArrays } from "../../../src/math/linalg/index.js";
import { race, time } from "../measure.js";

const RIVALS = fileURLToPath(new URL("oracle.py", import.meta.url));

const JOBS = [
  { n: 30, d: 6, digits: 50, target: 1 },
  { n: 200, d: 20, digits: 50, target: 2 },
  { n: 500, d: 50, digits: 50, target: 2 },
  { n: 200, d: 20, digits: 500, target: 2 },
];

export const normalTable = (n: number, d: number): number[][] =>
  toArrays(gaussianMatrix(float64, n, d, seededRandom(n * d)));

/** The milliseconds that each rival takes for one PCA of the table. */
export async function rivalsOn(
  data: number[][],
  digits: number,
): Promise<{ flint: number; mpmath: number }> {
  const { stdout } = await execa(python(), [RIVALS], { input: JSON.stringify({ data, digits }) });
  return JSON.parse(stdout);
}

export async function races(): Promise<void> {
  for (const { n, d, digits, target } of JOBS) {
    const data = normalTable(n, d);
    const work = `exactPca, ${n}×${d}, ${digits} digits`;
    const milliseconds = await time(() => exactPca(data, { digits }).bounds);
    const { flint, mpmath } = await rivalsOn(data, digits);
    race(work, milliseconds, "python-flint", flint, target);
    race(work, milliseconds, "mpmath", mpmath);
  }
}
