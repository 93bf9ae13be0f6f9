/** The exact sums and sums of products of the columns, in time linear in the rows. */
import type { InputRows } from "../rows.js";
import { badCell, columnsOf, type Column } from "./cells.js";
import { exponentOf } from "./doubles.js";
import { commonUnit, recount, type Unit } from "./exact.js";
import { sum } from "./integers.js";
import { BLOCK, cutDoubles, LIMB, totalsOf } from "./limbs.js";
import { mirrored, type Integers } from "./matrix.js";
import { gram } from "./products.js";

/** Σxⱼ and Σxⱼxₖ, with column j counted in units[j]. */
export interface Moments {
  units: Unit[];
  sums: bigint[];
  products: Integers;
}

/** The exponent of each column's largest cell. */
function columnExponents(data: ArrayLike<number>[]): number[] {
  const largest = Array.from(data[0], () => 0);
  data.forEach((row, i) => {
    for (let j = 0; j < largest.length; j++) {
      const size = Math.abs(row[j]);
      if (!(size < Infinity)) throw badCell(row[j], i, j);
      if (size > largest[j]) largest[j] = size;
    }
  });
  return largest.map(exponentOf);
}

/** The rows in order of the limbs they need, so that one tiny cell does not deepen every block. */
function byDepth(data: ArrayLike<number>[], exponents: number[]): ArrayLike<number>[] {
  const groups: ArrayLike<number>[][] = [];
  for (const row of data) {
    let drop = 0;
    for (let j = 0; j < exponents.length; j++) {
      if (row[j] !== 0) drop = Math.max(drop, exponents[j] - exponentOf(row[j]));
    }
    (groups[Math.floor((drop + 53) / LIMB)] ??= []).push(row);
  }
  return groups.flat();
}

/** Doubles go straight to limbs, in the memory of one block. */
function momentsOfDoubles(data: ArrayLike<number>[]): Moments {
  const exponents = columnExponents(data);
  const rows = data.length > BLOCK ? byDepth(data, exponents) : data;
  const { sums, lower, levels } = totalsOf(exponents.length, rows.length, (start, end) =>
    cutDoubles(rows.slice(start, end), exponents),
  );
  const units = exponents.map((exponent) => ({ twos: exponent + 1 - LIMB * levels, fives: 0 }));
  return { units, sums, products: mirrored(lower) };
}

function allNumbers(row: ArrayLike<unknown>): boolean {
  for (let j = 0; j < row.length; j++) if (typeof row[j] !== "number") return false;
  return true;
}

function momentsOfColumns(columns: Column[]): Moments {
  const counts = columns.map((column) => column.counts);
  return { units: columns.map(({ unit }) => unit), sums: counts.map(sum), products: gram(counts) };
}

/** The moments of two sets of rows together. */
function merged(a: Moments, b: Moments): Moments {
  const units = a.units.map((unit, j) => commonUnit([unit, b.units[j]]));
  const [p, q] = [a, b].map((part) => part.units.map((unit, j) => recount(1n, unit, units[j])));
  return {
    units,
    sums: a.sums.map((x, j) => x * p[j] + b.sums[j] * q[j]),
    products: a.products.map((row, j) =>
      row.map((x, k) => x * p[j] * p[k] + b.products[j][k] * q[j] * q[k]),
    ),
  };
}

/** Decimal cells become BigInts this many rows at a time. */
const BATCH = 4 * BLOCK;

export function momentsOf(data: InputRows): Moments {
  if (data.every(allNumbers)) return momentsOfDoubles(data as ArrayLike<number>[]);
  const batch = (start: number): Moments =>
    momentsOfColumns(columnsOf(data.slice(start, start + BATCH), start));
  let moments = batch(0);
  for (let start = BATCH; start < data.length; start += BATCH)
    moments = merged(moments, batch(start));
  return moments;
}
