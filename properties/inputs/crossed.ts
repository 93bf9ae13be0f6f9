/** Tables with two traits at once. A special path is often right for ordinary data, and only for that. */
import { family, type Constraints } from "../../src/spec/family.js";
import { power, powerOfTen } from "../../src/math/linalg/portable.js";
import { integerIn, oneOf, type Random } from "../../src/math/linalg/random.js";
import { exactlyLowRank, nearlyTied } from "./degenerate.js";
import { geometricSpectrum } from "./extreme.js";
import { shapes, tables, tall, wide, type Builder, type DataRows, type Shapes } from "./shapes.js";
import { integersIn, list, mapCells, ordinaryTable, sign, uniform } from "./tables.js";
import * as fc from "fast-check";

/** One full column or two, beside others that are nearly all zeros. */
const mostlyEmpty: Builder = (shape, random) => {
  const full = list(shape.d < 8 ? 1 : 2, () => integerIn(random, 0, shape.d - 1));
  const isFilled = (j: number): boolean => full.includes(j) || random() < 0.08;
  return mapCells(ordinaryTable(shape, random), (x, _, j) => (isFilled(j) ? x : 0));
};

/** Traits that a table is built with. */
const kinds = [mostlyEmpty, exactlyLowRank, nearlyTied, geometricSpectrum, integersIn(1, 9)];

/** A trait that can be given to any table. */
type Change = (table: DataRows, random: Random, constraints: Constraints) => DataRows;

const anyColumn = (table: DataRows, random: Random): number =>
  integerIn(random, 0, table[0].length - 1);

/** Of the columns without a zero, so that a sparse table stays sparse. Whole numbers stay whole. */
const offset: Change = (table, random, { coarse }) => {
  const distance = power(10, coarse ? uniform(random, 2, 4) : uniform(random, 4, 9));
  const means = table[0].map((_, j) =>
    table.every((row) => row[j] !== 0) ? Math.round(distance * uniform(random, 0.5, 1)) : 0,
  );
  return mapCells(table, (x, _, j) => x + means[j]);
};

const constantColumn: Change = (table, random) => {
  const [column, value] = [anyColumn(table, random), oneOf(random, [1, 0.1, 1999.7])];
  return mapCells(table, (x, _, j) => (j === column ? value : x));
};

const wildCell: Change = (table, random) => {
  const [row, column] = [integerIn(random, 0, table.length - 1), anyColumn(table, random)];
  const wild = sign(random) * powerOfTen(integerIn(random, 2, 4));
  return mapCells(table, (x, i, j) => (i === row && j === column ? x + wild : x));
};

const repeatedRows: Change = (table, random) => {
  const some = table.slice(0, Math.ceil(table.length / 2));
  return table.map((_, i) => some[i] ?? oneOf(random, some));
};

const graded: Change = (table, random) => {
  const scales = table[0].map(() => powerOfTen(integerIn(random, -3, 3)));
  return mapCells(table, (x, _, j) => x * scales[j]);
};

const units: Change = (table, random, { coarse }) => {
  const unit = powerOfTen(sign(random) * integerIn(random, 4, coarse ? 7 : 30));
  return mapCells(table, (x) => x * unit);
};

/** In an order in which no change undoes one before it. */
const changes = [offset, constantColumn, wildCell, repeatedRows, graded, units];

const changed =
  (build: Builder, change: Change): Builder =>
  (shape, random, constraints) =>
    change(build(shape, random, constraints), random, constraints);

const pairs: Builder[] = changes.flatMap((change, i) => {
  const firsts = [...kinds, ...changes.slice(0, i).map((first) => changed(ordinaryTable, first))];
  return firsts.map((build) => changed(build, change));
});

/** Mostly with columns enough for a table to be sparse. */
const anyShape: Shapes = (constraints) =>
  fc.oneof(
    { arbitrary: shapes([4, 12], (d) => [d + 1, 4 * d])(constraints), weight: 2 },
    shapes([4, 6], (d) => [10 * d, 11 * d])(constraints),
    tall(constraints),
    wide(constraints),
  );

export const crossed = family({
  id: "crossed",
  description:
    "every pair of traits, such as sparse and far from zero, or of low rank in tiny units",
  cases: 7 * pairs.length,
  variants: (constraints) => pairs.map((build) => tables(constraints, anyShape, build)),
});
