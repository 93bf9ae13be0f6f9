/** Valid data that tempts a library to be clever: to clip it, or to skip centring it. */
import { family } from "../../src/spec/family.js";
import { cosPi, powerOfTen, sinPi } from "../../src/math/linalg/portable.js";
import { integerIn } from "../../src/math/linalg/random.js";
import { shapes, variants, type Builder } from "./shapes.js";
import { grid, list, mapCells, ordinaryTable, sign } from "./tables.js";

/** No cell lies more than √n standard deviations out, so a gross outlier needs many rows. */
const manyRows = shapes([2, 4], () => [60, 160]);

const oneWildCell: Builder = (size, random) => {
  const [row, column] = [integerIn(random, 0, size.n - 1), integerIn(random, 0, size.d - 1)];
  const wild = sign(random) * powerOfTen(integerIn(random, 2, 4));
  return mapCells(ordinaryTable(size, random), (x, i, j) => (i === row && j === column ? wild : x));
};

const tanPi = (x: number): number => sinPi(x) / cosPi(x);

const cauchy: Builder = (size, random) => grid(size, () => tanPi(random() - 0.5));

export const outliers = family({
  id: "outliers",
  description: "one wild cell, or heavy tails",
  cases: 18,
  variants: variants([manyRows], oneWildCell, cauchy),
});

const mostlyZeros: Builder = (size, random) =>
  grid(size, () => (random() < 0.92 ? 0 : integerIn(random, 1, 9)));

const oneHot: Builder = (size, random) => {
  const categories = list(size.n, () => integerIn(random, 0, size.d - 1));
  return grid(size, (i, j) => Number(j === categories[i]));
};

export const sparse = family({
  id: "sparse",
  description: "counts that are nine-tenths zeros, and one-hot rows",
  cases: 24,
  variants: variants(
    [shapes([6, 12], () => [20, 60]), shapes([20, 30], () => [6, 10])],
    mostlyZeros,
    oneHot,
  ),
});
