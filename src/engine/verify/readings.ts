/**
 * The ways in which a right result may be written. Each changes the whole result in a fixed way,
 * with no parameter to fit, and the laws then judge it in full: so no reading can pass wrong axes
 * or wrong variances.
 */
import { lengths, squaredNorm } from "../../spec/notation/algebra.js";
import { Matrix } from "../../spec/notation/matrix.js";
import { divide, multiply, sqrt, toNumber, type Real } from "../../spec/notation/real.js";
import type { Fields } from "../../spec/answer.js";
import type { Conventions } from "../../spec/conventions.js";
import type { Problem } from "../../spec/problem.js";
import type { StoredResult, VerifyOptions } from "./result.js";

export interface Reading {
  problem: Problem;
  conventions: Conventions;
  fields: Fields;
  /** For figures rounded in print: how far each may be from the one that was computed. */
  radii?: Fields;
  /** Where the components are loadings: their squared lengths, which are variances too. */
  loadings?: { squares: Real[]; radii: Real[] };
  /** Each convention that departs from the plain reading, and how to convert. */
  departures: string[];
}

type Variation = (reading: Reading) => Reading[];

const departing = (reading: Reading, departure: string, change: Partial<Reading>): Reading => ({
  ...reading,
  ...change,
  departures: [...reading.departures, departure],
});

/** The plainest come first. */
export function readingsOf(
  plain: Reading,
  stored: StoredResult,
  options: VerifyOptions,
): Reading[] {
  const variations = [
    orientations(options.componentsIn),
    asLoadings,
    asDeviations(stored.deviations),
    divisors(stored.subject.divisor),
    scaleDivisors(stored.subject.scaleDivisor),
  ];
  return variations.reduce((readings, vary) => readings.flatMap(vary), [plain]);
}

export function asScaled(plain: Reading): Reading {
  const { problem, fields } = plain;
  const { k, options } = problem.request;
  // A PCA that follows a separate scaler reports the mean of the scaled data.
  const isPrescaled = !fields.scale && fields.mean && new Matrix([fields.mean]).largest < 1e-6;
  const hasShape = fields.mean?.length === problem.d;
  return departing(
    plain,
    "It is the PCA of the scaled data, that is, of the correlation matrix. To compare it with " +
      "one of the covariance, fit both with scaling or both without.",
    {
      problem: problem.asking(k, { ...options, scale: true }),
      fields: isPrescaled && hasShape ? { ...fields, mean: undefined } : fields,
    },
  );
}

const transposed = (rows: Real[][] = []): Real[][] => new Matrix(rows).T.cells;

const orientations =
  (declared: VerifyOptions["componentsIn"]): Variation =>
  (reading) => {
    const { problem, fields, radii } = reading;
    const { components: V = [] } = fields;
    const isRectangle = V[0]?.length > 0 && V.every((row) => row.length === V[0].length);
    if (declared === "rows" || !isRectangle || V.length !== problem.d) return [reading];
    const turned = departing(
      reading,
      "Its components are columns, as in R. Transpose them to get rows, as in scikit-learn.",
      {
        fields: { ...fields, components: transposed(V) },
        radii: radii && { ...radii, components: transposed(radii.components) },
      },
    );
    return declared === "columns" || V[0].length !== problem.d ? [turned] : [reading, turned];
  };

const asLoadings: Variation = (reading) => {
  const { components: L = [] } = reading.fields;
  const R = reading.radii?.components;
  const isMisshapen = L.some((row) => row.length !== reading.problem.d);
  const lengthsOf = (rows: Real[][]): number[] => lengths(new Matrix(rows).T).toNumbers()[0];
  if (isMisshapen || lengthsOf(L).every((length) => Math.abs(length - 1) < 1e-12)) return [reading];
  const squares = L.map((row) => squaredNorm(reading.problem.matrix([row])).cells[0][0]);
  const [sizes, slack] = [squares.map(sqrt), R ? lengthsOf(R) : L.map(() => 0)];
  // An axis without variance has no loadings, and so no direction.
  const kept = 1 + sizes.findLastIndex((size) => toNumber(size) !== 0);
  const divided = (rows: Real[][]): Real[][] =>
    rows.slice(0, kept).map((row, i) => row.map((x) => divide(x, sizes[i])));
  const axes = departing(
    reading,
    "Its components are loadings: each axis times its standard deviation. " +
      "Divide each by its length to get the axes.",
    {
      fields: { ...reading.fields, components: divided(L) },
      // Rounding moves an entry by its radius, and the length by at most the length of the radii.
      radii: R && {
        ...reading.radii,
        components: divided(R.map((row, i) => row.map((r) => toNumber(r) + slack[i]))),
      },
      loadings: { squares, radii: sizes.map((size, i) => radiusOfSquare(size, slack[i])) },
    },
  );
  return [reading, axes];
};

const radiusOfSquare = (x: Real, radius: Real): number =>
  toNumber(radius) * (2 * Math.abs(toNumber(x)) + toNumber(radius));

const asDeviations =
  (declared: boolean): Variation =>
  (reading) => {
    const { fields, radii } = reading;
    const deviations = fields.variances;
    if (!deviations) return [reading];
    const squared = departing(
      reading,
      "It gives standard deviations, as R does. Square them to get the variances.",
      {
        fields: {
          ...fields,
          variances: deviations.map((s) => multiply(multiply(s, s), toNumber(s) < 0 ? -1 : 1)),
        },
        radii: radii && {
          ...radii,
          variances: radii.variances?.map((r, i) => radiusOfSquare(deviations[i], r)),
        },
      },
    );
    return declared ? [squared] : [reading, squared];
  };

export const showsDivisor = ({ fields, loadings, problem }: Reading): boolean =>
  Boolean(fields.variances ?? loadings ?? (problem.request.options.whiten && fields.scores));

export const showsScaleDivisor = (reading: Reading): boolean =>
  Boolean(reading.problem.request.options.scale) &&
  (showsDivisor(reading) ||
    Boolean(reading.fields.scale ?? reading.fields.singularValues ?? reading.fields.scores));

/** The variation in which a divisor is n, where the result shows that divisor and declares none. */
const overN =
  (
    name: "divisor" | "scaleDivisor",
    shows: typeof showsDivisor,
    departure: (n: number) => string,
  ) =>
  (declared: string | undefined): Variation =>
  (reading) => {
    if (declared || !shows(reading)) return [reading];
    const conventions: Conventions = { ...reading.conventions, [name]: "n" };
    return [reading, departing(reading, departure(reading.problem.n), { conventions })];
  };

const divisors = overN(
  "divisor",
  showsDivisor,
  (n) =>
    `Its variances divide by n, as princomp's do. Multiply them by ${n}/${n - 1} ` +
    "to get those of prcomp and scikit-learn.",
);

const scaleDivisors = overN(
  "scaleDivisor",
  showsScaleDivisor,
  (n) =>
    "Its columns were scaled by standard deviations over n, as StandardScaler and princomp do. " +
    `That makes variances ${n}/${n - 1} times those after scaling over n − 1.`,
);
