/** Runs the steps on one reply, with some of them replaced, and says how far the reply is from that. */
import { isMatrixField, type Field } from "../../../core/fields.js";
import type { Evidence } from "../../../spec/evidence.js";
import { nonFinite } from "../../../spec/form.js";
import { groups } from "../../../spec/groups.js";
import { identityFor } from "../../../spec/notation/algebra.js";
import { Matrix } from "../../../spec/notation/matrix.js";
import { columnsOf, inDoubles, total, mapped, product, cellsOf, times, turnedTo } from "./cells.js";
import { recently } from "./recently.js";
import {
  divisorIn,
  scatterAlong,
  SOUND,
  type Premises,
  type Retraced,
  type Formulas,
} from "./steps.js";

export type Changes = Partial<Formulas>;

export type Trace = Retraced & Sheet;

const NAMES = Object.keys(SOUND) as (keyof Formulas)[];

/** What the oracle has already proven is not computed again. */
const PROVEN: Changes = {
  K: ({ evidence }) => inDoubles(evidence.problem.kernel?.K as Matrix),
  newK: ({ evidence }) => inDoubles(evidence.problem.kernel?.newK as Matrix),
  eigenpairs: ({ evidence: { trueλ, problem }, n }) => ({
    values: trueλ.toNumbers()[0].map((λ) => λ * (n - 1)),
    U: inDoubles(problem.kernel?.U as Matrix),
  }),
  spectrum(known) {
    const { evidence, options, weights, scaleDivisor, n } = known;
    const ofLaws = weights ? total(weights) : n - 1;
    const divisor = options.scale
      ? divisorIn(known, scaleDivisor, evidence.conventions.scaleWeighting)
      : ofLaws;
    return evidence.trueλ.toNumbers()[0].map((λ) => λ * divisor);
  },
};

/** Works like a spreadsheet: each quantity is computed once, when it is first read. */
class Sheet implements Premises {
  readonly n: number;
  readonly d: number;
  readonly k: number;
  readonly options: Premises["options"];
  readonly asked: Premises["asked"];
  readonly #values: unknown[] = [];
  /** How far each field is from these steps, where that has been measured. */
  readonly gaps: Partial<Record<Field, number>> = {};

  /** @param base gives the quantities before the one at the index `from` */
  constructor(
    readonly evidence: Evidence,
    readonly returned: Premises["returned"],
    readonly changes: Changes = {},
    private readonly base?: Trace,
    private readonly from: number = 0,
  ) {
    ({ n: this.n, d: this.d, kept: this.k, options: this.options } = evidence);
    this.asked = evidence.options.kernel;
  }

  static {
    for (const [i, name] of NAMES.entries()) {
      Object.defineProperty(this.prototype, name, {
        get(this: Trace) {
          if (this.base && i < this.from) return this.base[name];
          const step = (this.base ? this.changes : PROVEN)[name] ?? SOUND[name];
          return (this.#values[i] ??= step(this));
        },
      });
    }
  }
}

/** The steps as a correct PCA takes them. */
export const soundTrace = recently((evidence: Evidence): Trace => {
  const fields: Partial<Record<Field, Matrix>> = {};
  const returned = (field: Field): Matrix =>
    (fields[field] ??= inDoubles(evidence.returned(field)));
  return new Sheet(evidence, returned) as Trace;
});

/** The same with more steps replaced. All that comes before the first of them is shared. */
export function retraced(trace: Trace, more: Changes): Trace {
  const from = NAMES.findIndex((name) => name in more);
  return from < 0
    ? trace
    : (new Sheet(
        trace.evidence,
        trace.returned,
        { ...trace.changes, ...more },
        trace,
        from,
      ) as Trace);
}

/** Which of the first k axes have one right direction. */
export function determinedAxes({ problem, bounds }: Evidence, k: number): number[] {
  const lone = groups(problem, Math.min(k, problem.d), 2 * bounds.residual).filter(
    ({ start, end }) => end === start + 1,
  );
  return lone.map(({ start }) => start).filter((i) => i < problem.rank);
}

/** The true axes, one a row, with the returned signs. One that is open is left as it came back. */
function dueComponents({ evidence, Θ, k }: Trace): Matrix {
  const [determined, axes] = [
    determinedAxes(evidence, k),
    columnsOf(inDoubles(evidence.problem.Θ)),
  ];
  const chosen = columnsOf(Θ).map((θ, i) => (determined.includes(i) ? axes[i] : θ));
  return turnedTo(new Matrix(chosen).T, Θ).T;
}

const isRetraced = (field: Field): field is Field & keyof Formulas => field in SOUND;

/** What these steps put in a field. */
export function due(trace: Trace, field: Field): Matrix {
  if (field === "components") return dueComponents(trace);
  // The probabilistic model is not retraced.
  if (!isRetraced(field)) return inDoubles(trace.evidence.expected(field));
  const figures = trace[field];
  return figures instanceof Matrix ? figures : new Matrix([figures]);
}

/** Any value will do for the scale of a constant column, and for a kernel's scores on an axis that is lost in rounding. */
export function isOpen(field: Field, column: number, { problem, bounds }: Evidence): boolean {
  if (field === "scale") return problem.columns[column].spread === 0;
  return (
    Boolean(problem.kernel) && isMatrixField(field) && !bounds.isClear(problem.variance(column))
  );
}

/** The units in which the columns of a field can be compared. */
function unitOf(field: Field, { problem }: Evidence): (column: number) => number {
  const { columns } = problem;
  if (field === "scale") return (j) => columns[j].spread;
  const isOfColumns =
    field === "mean" || (field === "reconstruction" && problem.request.options.scale);
  return (j) => (isOfColumns && Math.abs(columns[j].mean) + columns[j].spread) || 1;
}

/** Each cell's size, in those units. */
export function comparable(A: Matrix, field: Field, evidence: Evidence): Matrix {
  const unit = unitOf(field, evidence);
  const open = Array.from({ length: A.columns }, (_, j) => isOpen(field, j, evidence));
  return mapped(A, (x, _, j) => (open[j] ? 0 : Math.abs(x) / unit(j)));
}

/** How far a field is from a prediction of it, and how large that prediction is. */
export interface Miss {
  error: number;
  size: number;
}

export function missBy(predicted: Matrix, field: Field, { evidence, returned }: Trace): Miss {
  const size = comparable(predicted, field, evidence).largest;
  const hasShape = (rows: number[][]): boolean =>
    rows.length === predicted.rows && rows.every(({ length }) => length === predicted.columns);
  if (!hasShape(cellsOf(returned(field))) || (evidence.flawIn(field) && nonFinite(field, evidence)))
    return { error: Infinity, size };
  return { error: comparable(returned(field).minus(predicted), field, evidence).largest, size };
}

/**
 * How far the axes are from being orthonormal eigenvectors, as a share of the total variance.
 * @param hopeless above this, it is not worth finding out whether they have the right eigenvalues
 */
function missOfAxes(trace: Trace, hopeless: number): Miss {
  const { Θ, fitted: X, squares, d } = trace;
  if (Θ.rows !== d || Θ.columns === 0) return { error: Infinity, size: 1 };
  const Z = product(X, Θ);
  const CΘ = X.T.times(Z);
  const defect = Θ.T.times(Θ).minus(identityFor(Θ)).largest;
  const errorWith = (scatter: number[]): number =>
    Math.max(defect, CΘ.minus(times(Θ, scatter)).largest / (squares || 1));
  const least = errorWith(scatterAlong(trace));
  // Data without variance fits any axes, and so shows nothing.
  const size = squares > 0 || trace.evidence.problem.rank === 0 ? 1 : 0;
  return { error: least <= hopeless ? errorWith(trace.scatter) : least, size };
}

export const missOf = (trace: Trace, field: Field, hopeless: number = Infinity): Miss =>
  field === "components" ? missOfAxes(trace, hopeless) : missBy(due(trace, field), field, trace);
