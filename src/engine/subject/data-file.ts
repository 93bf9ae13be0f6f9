/** A large table travels as a .npy file, to a subject that can read one. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { dump } from "npyjs";
import type { Cell } from "../../core/contract.js";

/** Calls `use` with the path of a file that holds the table, and then deletes that file. */
export async function withDataFile<T>(
  data: Cell[][],
  precision: "float64" | "float32",
  use: (path: string) => Promise<T>,
): Promise<T> {
  const [n, d] = [data.length, data[0].length];
  const cells = new (precision === "float32" ? Float32Array : Float64Array)(n * d);
  data.forEach((row, i) => row.forEach((x, j) => (cells[i * d + j] = Number(x))));

  const folder = mkdtempSync(join(tmpdir(), "pcacheck-"));
  try {
    const path = join(folder, "data.npy");
    writeFileSync(path, new Uint8Array(dump(cells, [n, d])));
    return await use(path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
