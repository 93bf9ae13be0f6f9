/** Ordinary data, with new rows or a kernel that chance would seldom give it. */
import type { Arbitrary } from "fast-check";
import type { Kernel } from "../../src/core/features.js";
import { family, type Constraints, type Planned } from "../../src/spec/family.js";
import { ordinary, shapes, small, tables, type Builder, type Shapes } from "./shapes.js";
import { cloud, mapCells, ordinaryTable } from "./tables.js";

/** The training table once more; and rows a thousand times as large, as when a sensor fails. */
const withNewRows = (constraints: Constraints): Arbitrary<Planned>[] =>
  [1, 1000].map((factor) =>
    tables(constraints, ordinary, ordinaryTable).map((table) => ({
      table,
      newData: mapCells(table, (x) => factor * x),
    })),
  );

/** So far apart that an RBF kernel between them underflows. */
const twoClusters: Builder = (shape, random) =>
  mapCells(cloud(shape, random), (x, i, j) => x / 8 + (j === 0 ? (i % 2 ? 20 : -20) : 0));

function withKernels(constraints: Constraints): Arbitrary<Planned>[] {
  // A tenth fills all the digits of a binary number. Decimals need one that is short in both.
  const gamma = constraints.decimal ? 0.125 : constraints.coarse ? Math.fround(0.1) : 0.1;
  const plans: [Shapes, Builder, Kernel][] = [
    [small, cloud, { type: "rbf", gamma, degree: 2, coef0: 1 }],
    [small, cloud, { type: "polynomial", gamma, degree: 1, coef0: 1 }],
    [small, cloud, { type: "polynomial", gamma, degree: 5, coef0: gamma }],
    [small, twoClusters, { type: "rbf", gamma: 1, degree: 2, coef0: 1 }],
    [
      shapes([257, 300], () => [5, 8]),
      cloud,
      { type: "rbf", gamma: 1 / 4096, degree: 2, coef0: 1 },
    ],
  ];
  return plans.map(([shape, build, kernel]) =>
    tables(constraints, shape, build).map((table) => ({ table, features: ["kernel"], kernel })),
  );
}

export const requests = family({
  id: "requests",
  description: "the training table as new rows, far new rows, and unusual kernel parameters",
  cases: 42,
  variants: (constraints) => [
    ...withNewRows(constraints),
    ...(constraints.kernel ? withKernels(constraints) : []),
  ],
});
