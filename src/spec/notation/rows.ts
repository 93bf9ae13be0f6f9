/**
 * The two operations on whole rows that make up most of a check's arithmetic. On doubles they are
 * plain loops, because there mathjs takes about ten times as long.
 */
import { add, dot, subtract, type Real } from "./real.js";

const isDoubles = (row: Real[] = []): row is number[] => typeof row[0] !== "object";

/** u + v, or u − v for the sign −1. */
export function combined(u: Real[], sign: 1 | -1, v: Real[]): Real[] {
  if (!isDoubles(u) || !isDoubles(v)) return u.map((x, j) => (sign > 0 ? add : subtract)(x, v[j]));
  const w = u.slice();
  for (let j = 0; j < w.length; j++) w[j] += sign * v[j];
  return w;
}

/** The dot product of u with each of the rows. */
export function dots(u: Real[], rows: Real[][]): Real[] {
  if (!isDoubles(u) || !isDoubles(rows[0])) return rows.map((v) => dot(u, v));
  const sums = new Array<number>(rows.length);
  // Two sums at once are faster, because neither has to wait for the other's last addition.
  for (let i = 0; i < rows.length; i += 2) {
    const v = rows[i] as number[];
    const w = (rows[i + 1] ?? v) as number[];
    let uv = 0;
    let uw = 0;
    for (let j = 0; j < u.length; j++) {
      uv += u[j] * v[j];
      uw += u[j] * w[j];
    }
    sums[i] = uv;
    if (i + 1 < rows.length) sums[i + 1] = uw;
  }
  return sums;
}
