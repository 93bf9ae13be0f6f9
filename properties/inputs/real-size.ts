/** Tables as large as people's own, where libraries subsample or take an approximate solver. */
import { family, type Planned } from "../../src/spec/family.js";
import { powerOfTwo } from "../../src/math/linalg/portable.js";
import { gaussian } from "../../src/math/linalg/random.js";
import { affordable, ofSize } from "./large.js";
import { drifting, noise } from "./ordinary.js";
import type { Builder } from "./shapes.js";
import { grid, mapCells } from "./tables.js";

/** A long sum of 0.1 is inexact even in extended precision. */
const withConstant: Builder = (shape, random, constraints) =>
  mapCells(drifting(shape, random, constraints), (x, _, j) => (j === 1 ? 0.1 : x));

/** Near the origin, so that an RBF kernel loses no digit to the mean. */
const nearOrigin: Builder = (shape, random) => grid(shape, () => gaussian(random) + 0.25);

/** A flat spectrum is the hardest. A subject that declines it gets six axes that stand well apart. */
const flat: Builder = (shape, random, constraints) => {
  const table = noise(shape, random, constraints);
  if (!constraints.limits.minGap) return table;
  return mapCells(table, (x, _, j) => (j < 6 ? x * powerOfTwo(16 - 2 * j) : x));
};

type Plan = Omit<Planned, "table">;

const RBF = { type: "rbf", gamma: 1 / 32, degree: 2, coef0: 1 } as const;

/** Rows, columns, contents and what is asked, cheapest first. */
const plans: [number, number, Builder, Plan][] = [
  [20_011, 2, withConstant, { k: 2, features: ["scale"] }],
  [20_011, 3, drifting, { k: 2, features: [], newRows: 4_201 }],
  [20_011, 3, drifting, { k: 3, features: ["whiten", "batches"] }],
  [17, 1_103, flat, { k: 5, features: [] }],
  [17, 1_103, flat, { k: 9, features: ["scale", "whiten", "varianceTarget"] }],
  [521, 121, flat, { k: 5, features: [] }],
  [601, 29, nearOrigin, { k: 5, features: ["kernel"], kernel: RBF }],
];

export const realSize = family({
  id: "real-size",
  description: "20,011 rows; 1,103 columns; 521×121; and 601 rows with a kernel",
  cases: plans.length,
  large: true,
  once: true,
  hasShape: (n, d) => n * d > 15_000,
  variants: (constraints) =>
    plans
      .filter(([n, d]) => affordable(n, d, constraints))
      .map(([n, d, build, plan]) =>
        ofSize(constraints, n, d, build).map((table) => ({ ...plan, table })),
      ),
});
