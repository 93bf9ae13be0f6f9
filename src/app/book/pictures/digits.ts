import { dot, line, ruleX, type PlotOptions } from "@observablehq/plot";
import { mapCells, product } from "../../../../properties/inputs/tables.js";
import {
  float64 as F,
  meanRow,
  orthonormalize,
  symmetricEigen,
  toArrays,
  transposeTimes,
} from "../../../math/linalg/index.js";
import { pca } from "../../../math/reference/pca.js";
import { cloud, colour, noise, powerOfTen, range } from "./drawing.js";
import { picture, type Scene } from "./picture.js";

const [MOST_CONDITION, MOST_OFFSET] = [20, 9];
/** A slider whose position is a power of ten. */
const EXPONENT = { min: 0, step: 1, show: powerOfTen };

/** The eigenvalues of (XᵀX − n·μμᵀ)/(n − 1). The reference has no such route, for this reason. */
function onePassVariances(data: number[][]): number[] {
  const X = F.matrix(data);
  const [n, mean] = [X.length, meanRow(F, X)];
  const S = transposeTimes(F, X, X);
  S.forEach((row, i) => F.axpy(-n * mean[i], mean, row));
  return symmetricEigen(F, S).values.map((value) => value / (n - 1));
}

const routes = [
  { name: "SVD", stroke: colour.blue, variances: (data: number[][]) => pca(data).variances },
  {
    name: "covariance",
    stroke: colour.green,
    variances: (data: number[][]) => pca(data, { method: "covariance" }).variances,
  },
  { name: "one pass", stroke: colour.orange, variances: onePassVariances },
];

/** Each route's correct digits of λ₃, where λ₁/λ₃ = 10^condition and the mean is 10^offset. */
function measure(condition: number, offset: number): number[] {
  const spreads = [1, 10 ** (-condition / 4), 10 ** (-condition / 2)];
  const rotation = toArrays(orthonormalize(F, F.matrix(noise(3, 3, 2))));
  const data = mapCells(product(cloud(12, spreads, 1), rotation), (cell) => cell + 10 ** offset);
  // The truth is that of the doubles as they are stored, so no route is blamed for their rounding.
  const truth = pca(data, { digits: 50, method: "covariance" }).variances[2];
  return routes.map(({ variances }) => {
    const error = truth.minus(variances(data)[2]).div(truth).abs().toNumber();
    return Math.min(16, Math.max(0, -Math.log10(error)));
  });
}

const measured: Record<string, number[]> = {};
const digitsAt = (condition: number, offset: number): number[] =>
  (measured[`${condition} ${offset}`] ??= measure(condition, offset));

function curves(
  label: string,
  exponents: number[],
  chosen: number,
  digits: (exponent: number) => number[],
): PlotOptions {
  return {
    x: { label, ticks: 5, tickFormat: powerOfTen },
    y: { label: "correct digits", domain: [0, 16], ticks: [0, 4, 8, 12, 16], grid: true },
    marks: [
      ruleX([chosen], { strokeWidth: 2 }),
      routes.map(({ stroke }, route) => [
        line(
          exponents.map((exponent) => [exponent, digits(exponent)[route]]),
          { stroke, strokeWidth: 2.5 },
        ),
        dot([[chosen, digits(chosen)[route]]], { fill: stroke, r: 6 }),
      ]),
    ],
  };
}

export const lostDigits = picture({
  id: "digits",
  chapter: "svd",
  title: "Digits lost on the way to the smallest variance",
  caption: String.raw`Three routes in float64, against the reference at 50 digits. Each factor of 100
    in $\lambda_1/\lambda_3$ costs the SVD one digit and the covariance two. Moving the data away
    from the origin costs those two nothing, since they centre first; the one-pass formula loses two
    digits for each factor of 10.`,
  sliders: {
    condition: { ...EXPONENT, label: "Condition λ₁/λ₃", max: MOST_CONDITION, start: 6 },
    offset: { ...EXPONENT, label: "Mean over spread", max: MOST_OFFSET, start: 2 },
  },
  draw({ condition, offset }): Scene {
    const key = Object.fromEntries(routes.map(({ name, stroke }) => [name, stroke]));
    return {
      panels: [
        {
          title: "As the cloud gets thinner",
          key,
          drag: (x) => ({ condition: x }),
          plot: curves("λ₁/λ₃", range(0, MOST_CONDITION), condition, (x) => digitsAt(x, offset)),
        },
        {
          title: "As the cloud moves away",
          key,
          drag: (x) => ({ offset: x }),
          plot: curves("mean over spread", range(0, MOST_OFFSET), offset, (x) =>
            digitsAt(condition, x),
          ),
        },
      ],
      readings: Object.fromEntries(
        routes.map(({ name }, i) => [name, `${digitsAt(condition, offset)[i].toFixed(1)} digits`]),
      ),
    };
  },
});
