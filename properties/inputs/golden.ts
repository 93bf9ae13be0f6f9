import * as fc from "fast-check";
import { family, type Family, type Constraints } from "../../src/spec/family.js";
import type { DataRows } from "./shapes.js";

/** Larger tables are the business of the family `large`. */
const MOST_CELLS = 1000;

/** Within the range of the family `units`, where no square overflows or vanishes. */
function suits(table: DataRows, { coarse }: Constraints): boolean {
  const cells = table.flat().map(Math.abs);
  const size = Math.max(...cells) || 1;
  return Math.max(size, 1 / size) <= (coarse ? 1e9 : 1e61);
}

/** @param tables reads them, which only a caller with files can do */
export const golden = (tables: () => DataRows[]): Family =>
  family({
    id: "golden",
    description: "the tables of the golden files: published examples, public data and closed forms",
    cases: 90,
    variants: (constraints) =>
      tables()
        .filter(
          (table) => table.length * table[0].length <= MOST_CELLS && suits(table, constraints),
        )
        .map((table) => fc.constant(table)),
  });
