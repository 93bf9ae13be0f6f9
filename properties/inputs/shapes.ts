/** How many rows and columns. Libraries choose a solver by shape, so every shape is worth a visit. */
import * as fc from "fast-check";
import type { Arbitrary } from "fast-check";
import type { Constraints } from "../../src/spec/family.js";
import { seededRandom, type Random } from "../../src/math/linalg/random.js";

export interface Shape {
  n: number;
  d: number;
}

export type Shapes = (constraints: Constraints) => Arbitrary<Shape>;
export type DataRows = number[][];
export type Builder = (shape: Shape, random: Random, constraints: Constraints) => DataRows;

const between = (min: number, max: number): Arbitrary<number> => fc.integer({ min, max });

/** d from a range and n from a range that depends on d, each pulled inside the subject's limits. */
export const shapes =
  (columns: [number, number], rows: (d: number) => [number, number]): Shapes =>
  ({ limits: { minColumns = 1, maxColumns = Infinity, maxRows = Infinity } }) =>
    fc.tuple(between(...columns), between(0, 9999)).map(([wanted, place]) => {
      const d = Math.max(minColumns, Math.min(wanted, maxColumns));
      const [least, most] = rows(d).map((n) => Math.max(2, Math.min(n, maxRows)));
      return { n: least + Math.floor((place * (most - least + 1)) / 10000), d };
    });

/** Few enough rows that n and n − 1 are far apart. */
export const small = shapes([2, 4], (d) => [d + 2, d + 6]);
export const ordinary = shapes([2, 8], (d) => [d + 1, 4 * d]);
export const medium = shapes([7, 20], (d) => [d + 1, 3 * d + 10]);
export const tall = shapes([2, 4], (d) => [10 * d, 10 * d + 30]);
export const wide = shapes([3, 12], (d) => [Math.min(3, d - 1), Math.min(d - 1, 7)]);

/** Tables made by `build` from a shape and a seed. fast-check shrinks the shape. */
export const tables = (
  constraints: Constraints,
  shapesIn: Shapes,
  build: Builder,
): Arbitrary<DataRows> =>
  fc
    .tuple(shapesIn(constraints), fc.noShrink(fc.integer()))
    .map(([shape, seed]) => build(shape, seededRandom(seed), constraints));

/** Each builder in each shape. */
export const variants =
  (shapeList: Shapes[], ...builders: Builder[]) =>
  (constraints: Constraints): Arbitrary<DataRows>[] =>
    shapeList.flatMap((shapesIn) => builders.map((build) => tables(constraints, shapesIn, build)));

/** A hard family comes in an ordinary, a tall and a wide shape. */
export const everyShape = [ordinary, tall, wide];
