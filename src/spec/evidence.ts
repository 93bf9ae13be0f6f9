import type { Field } from "../core/contract.js";
import {
  add,
  dots,
  multiply,
  subtract,
  trace,
  type Matrix,
  type Real,
  type Vector,
} from "./algebra.js";
import { FIELDS, rowsOf, withRows, type Answer, type Fields } from "./answer.js";
import { boundsOf, type Bounds } from "./bounds.js";
import type { Conventions } from "./conventions.js";
import { conversionOf, type Conversion } from "./conversion.js";
import type { Problem } from "./problem.js";

/**
 * All that a law sees: a problem, the subject's answer, and what follows from the two.
 * Products that several laws need are formed once, when first asked for.
 */
export class Evidence {
  readonly bounds: Bounds;
  /** The components, one a row. */
  readonly V: Matrix;
  /** How many components came back. */
  readonly kept: number;
  #reply?: Fields;
  #VC?: Matrix;
  #VVt?: Matrix;
  #Z?: Matrix;
  #loss?: Real;

  constructor(
    readonly problem: Problem,
    readonly answer: Answer,
    readonly conventions: Conventions,
  ) {
    this.bounds = boundsOf(problem, conventions);
    this.V = answer.fields.components ?? [];
    this.kept = problem.kernel ? (answer.fields.variances ?? []).length : this.V.length;
  }

  /** Whether the answer has something to judge in this field. */
  has(field: Field): boolean {
    const { problem, answer, conventions } = this;
    if (answer.fields[field] === undefined) return false;
    switch (field) {
      case "mean":
        return !problem.kernel;
      case "scale":
        return Boolean(problem.request.options.scale);
      case "varianceRatios":
        return this.kept > 0 && !problem.kernel && this.hasVariance;
      case "scores":
      case "newScores":
        // A raw score depends on what a constant column was divided by, which is left open.
        return this.kept > 0 && (conventions.scoresCentered || !problem.scalesConstantColumn);
      case "components":
        return this.kept > 0 && !problem.kernel;
      case "reconstruction":
        return !problem.kernel && (this.kept > 0 || rowsOf(answer.fields, field).flat().length > 0);
      default:
        return this.kept > 0;
    }
  }

  /** Whether the total variance can be told from zero; if not, ratios mean nothing. */
  get hasVariance(): boolean {
    return this.problem.totalVariance > this.bounds.variance;
  }

  conversion(field: Field): Conversion {
    return conversionOf(field, this.problem, this.conventions, this.V);
  }

  /** The answer's fields in the laws' conventions. Only for a well-formed answer. */
  get reply(): Fields {
    return (this.#reply ??= FIELDS.filter((field) => this.has(field)).reduce<Fields>(
      (reply, field) =>
        withRows(reply, field, this.conversion(field).toLaws(rowsOf(this.answer.fields, field))),
      {},
    ));
  }

  /** The variances that the reply states, directly or through its singular values. */
  get stated(): Vector | undefined {
    return this.reply.variances ?? this.reply.singularValues;
  }

  /** The true variances of as many components as came back. */
  get trueVariances(): Vector {
    return this.problem.variances.slice(0, this.kept);
  }

  /** V·C: row i is (C·vᵢ)ᵀ. */
  get VC(): Matrix {
    return (this.#VC ??= this.problem.timesCovariance(this.V));
  }

  /** V·Vᵀ */
  get VVt(): Matrix {
    return (this.#VVt ??= dots(this.V, this.V));
  }

  /** X·Vᵀ: the scores that the subject's own axes imply. */
  get Z(): Matrix {
    return (this.#Z ??= dots(this.problem.X, this.V));
  }

  /** ‖X − X·Vᵀ·V‖²/(n − 1), multiplied out: tr C − 2·tr S + tr(V·Vᵀ·S), where S = V·C·Vᵀ. */
  get loss(): Real {
    if (this.#loss !== undefined) return this.#loss;
    const S = dots(this.VC, this.V);
    const outer = add(this.problem.truth.totalVariance, trace(multiply(this.VVt, S)));
    return (this.#loss = subtract(outer, multiply(trace(S), 2)));
  }

  /** The length of the mean, if the subject projects raw rows. */
  get #projectedOffset(): number {
    return this.conventions.scoresCentered ? 0 : this.problem.offset;
  }

  /** No row that the subject projects is longer than this. */
  get longestRow(): number {
    return Math.sqrt(this.problem.d) * this.problem.largestCell + this.#projectedOffset;
  }

  /**
   * The bound on a score. A whitened one inherits the relative error β/λ of its variance, and
   * a raw one is as large as the mean, which inherits the error of the scale.
   */
  get scoreBound(): number {
    const { problem, bounds, longestRow } = this;
    const { scale, whiten } = problem.request.options;
    const λ = problem.variance(this.kept - 1);
    const inherited = bounds.variance < λ ? bounds.variance / λ : 1;
    return (
      bounds.cell +
      (scale ? bounds.scale * this.#projectedOffset : 0) +
      (whiten ? inherited * longestRow : 0)
    );
  }
}
