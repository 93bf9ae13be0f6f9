import fc from "fast-check";
import { family, type Room } from "../../src/spec/family.js";
import { goldenCases } from "../../src/io/golden/cases.js";
import type { Table } from "./shapes.js";

/** Larger tables are the business of the family `large`. */
const MOST_CELLS = 1000;

/** Within the range of the family `units`, where no square overflows or vanishes. */
function suits(table: Table, { coarse }: Room): boolean {
  const cells = table.flat().map(Math.abs);
  const size = Math.max(...cells) || 1;
  return Math.max(size, 1 / size) <= (coarse ? 1e9 : 1e61);
}

export const golden = family({
  id: "golden",
  description: "the tables of the golden files: published examples, public data and closed forms",
  cases: 90,
  variants: (room) =>
    goldenCases()
      .map(({ input }) => input.data)
      .filter((table) => table.length * table[0].length <= MOST_CELLS && suits(table, room))
      .map((table) => fc.constant(table)),
});
