/** Short names for tables and requests, the same on every machine. They guard against chance only. */
import type { Cell, Request } from "../../core/contract.js";

const bits = new DataView(new ArrayBuffer(8));

/** Two multiplicative hashes of the rows' lengths and cells, 32 bits each. */
function hashes(rows: ArrayLike<Cell>[], [low, high] = [0, 0]): [number, number] {
  function mix(x: number): void {
    // A NaN may have any bits.
    bits.setFloat64(0, Number.isNaN(x) ? Infinity : x);
    low = Math.imul((low ^ (low >>> 15)) + bits.getInt32(4) + high, 0x85ebca6b);
    high = Math.imul((high ^ (high >>> 13)) + bits.getInt32(0) + low, 0xc2b2ae35);
  }
  for (const row of rows) {
    for (let j = 0; j < row.length; j++) mix(Number(row[j]));
    mix(row.length);
  }
  return [low, high];
}

export const digestOfTable = (rows: Cell[][]): string => hashes(rows).join();

/** Five letters and digits. */
export function digestOf({ data, newData, k, options }: Request): string {
  const rest = Array.from(JSON.stringify([k, options]), (letter) => letter.charCodeAt(0));
  const [, high] = hashes([...newData, rest], hashes(data));
  return (high >>> 7).toString(36).padStart(5, "0");
}
