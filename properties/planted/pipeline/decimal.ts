/** A small PCA on decimal.js that declares 30 digits. */
import type { Decimal } from "decimal.js";
import type { Subject } from "../../../src/core/contract.js";
import { decimal, singularAxes, toArrays } from "../../../src/math/linalg/index.js";

const DIGITS = 30;

interface DecimalVariant {
  /** The digits that every operation is rounded to. */
  workingDigits?: number;
  read?: (cell: string) => string | number;
}

const asText = (row: Iterable<Decimal>): string[] => Array.from(row, String);

/** Makes the subject of a variant. The limits keep decimal arithmetic quick. */
export const decimalPca =
  ({ workingDigits = DIGITS, read = String }: DecimalVariant) =>
  (name: string): Subject<string> => ({
    name,
    precision: { digits: DIGITS },
    limits: { maxRows: 12, maxColumns: 4 },
    fit({ data, k = 1, newData }) {
      const F = decimal(workingDigits);
      const parse = (rows: string[][]): Decimal[][] =>
        toArrays(F.matrix(rows.map((row) => row.map(read))));
      const X = parse(data);
      if (X.flat().some((cell) => cell.isNaN())) throw new Error("the data has a missing cell");

      const mean = F.transpose(X).map((x) => [...x].reduce((a, b) => a.plus(b)).div(X.length));
      const centre = (rows: Decimal[][]): Decimal[][] =>
        rows.map((row) => row.map((cell, j) => cell.minus(mean[j])));
      const { sigma, Vt } = singularAxes(F, centre(X), k);
      return {
        components: Vt.map(asText),
        variances: asText(sigma.map((s) => s.times(s).div(X.length - 1))),
        mean: asText(mean),
        scores: F.dots(centre(X), Vt).map(asText),
        newScores: F.dots(centre(parse(newData)), Vt).map(asText),
      };
    },
  });
