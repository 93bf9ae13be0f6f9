import type { Options } from "../core/features.js";
import { FIELDS, FORMATS, type Field } from "../core/fields.js";
import { rowsOf, type Answer } from "./answer.js";
import { boundsOf, type Bounds } from "./bounds.js";
import type { Conventions } from "./conventions.js";
import { MEANINGS, UNCHANGED, type Conversion } from "./fields.js";
import { Matrix } from "./notation/matrix.js";
import type { Problem } from "./problem.js";

/** All that a law is given: a problem with its truth, and the subject's answer, in the notation. */
export class Evidence {
  readonly n: number;
  readonly d: number;
  readonly options: Options;
  /** The true variances, largest first: all of them, not only those that were asked for. */
  readonly trueλ: Matrix;
  /** How many components came back. */
  readonly kept: number;
  readonly bounds: Bounds;
  #Θ?: Matrix;
  #reply?: Partial<Record<Field, Matrix>>;

  constructor(
    readonly problem: Problem,
    readonly answer: Answer,
    readonly conventions: Conventions,
  ) {
    ({ n: this.n, d: this.d, λ: this.trueλ } = problem);
    this.options = problem.request.options;
    this.kept = answer.fields[problem.kernel ? "variances" : "components"]?.length ?? 0;
    this.bounds = boundsOf(problem, conventions);
  }

  /** The data, centred and scaled as asked: n×d. */
  get X(): Matrix {
    return this.problem.X;
  }

  /** X for a law that only takes norms ‖X·M‖: a very long table has fewer rows here. */
  get condensedX(): Matrix {
    return this.problem.condensed;
  }

  /** The new rows, with the mean and scale of the data. */
  get Y(): Matrix {
    return this.problem.Y;
  }

  /** The true covariance of X. It can only multiply, because for wide data it is never formed. */
  get C(): Pick<Matrix, "times"> {
    return this.problem.C;
  }

  /** The trace of C. */
  get totalVariance(): Matrix {
    return this.trueλ.number(this.problem.truth.totalVariance);
  }

  /** The subject's axes, one a column: d×k. This and the next two need a well-formed answer. */
  get Θ(): Matrix {
    const { components = [] } = this.answer.fields;
    return (this.#Θ ??= new Matrix(components, this.problem.digits, this.d).T);
  }

  /** The subject's variances, as it states them or as its singular values imply. */
  get λ(): Matrix | undefined {
    return this.reply.variances ?? this.reply.singularValues;
  }

  /** Each field that there is to judge, in the laws' convention. */
  get reply(): Partial<Record<Field, Matrix>> {
    if (this.#reply) return this.#reply;
    const converted = FIELDS.filter((field) => this.has(field)).map((field) => [
      field,
      this.conversion(field).toLaws(this.returned(field)),
    ]);
    return (this.#reply = Object.fromEntries(converted));
  }

  /** A field just as it came back. A vector is a list. */
  returned(field: Field): Matrix {
    return this.problem.matrix(rowsOf(this.answer.fields, field));
  }

  /** What a field should hold, given the subject's axes, in the subject's own conventions. */
  expected(field: Field): Matrix {
    return this.conversion(field).toSubject(MEANINGS[field].truth(this));
  }

  conversion(field: Field): Conversion {
    return MEANINGS[field].conversion?.(this) ?? UNCHANGED;
  }

  /** Whether this problem gives the field one right value. */
  defines(field: Field): boolean {
    if (this.problem.kernel && !FORMATS[field].kernel) return false;
    return MEANINGS[field].isDefined?.(this) ?? true;
  }

  /** Whether the answer has something to judge in this field. With no component, most are empty. */
  has(field: Field): boolean {
    if (this.answer.fields[field] === undefined || !this.defines(field)) return false;
    if (this.kept > 0) return true;
    return !FORMATS[field].shape.includes("k") && this.returned(field).columns > 0;
  }

  /** The length of the mean, if the subject projects raw rows. */
  get #projectedOffset(): number {
    return this.conventions.scoresCentered ? 0 : this.problem.offset;
  }

  /** No row that the subject projects is longer than this. */
  get longestRow(): number {
    return Math.sqrt(this.d) * this.problem.largestCell + this.#projectedOffset;
  }

  /**
   * The bound on a score. A whitened one inherits the relative error β/λ of its variance, and
   * a raw one is as large as the mean, which inherits the error of the scale.
   */
  get scoreBound(): number {
    const { problem, options, bounds, longestRow } = this;
    const λ = problem.variance(this.kept - 1);
    const inherited = bounds.variance < λ ? bounds.variance / λ : 1;
    return (
      bounds.cell +
      (options.scale ? bounds.scale * this.#projectedOffset : 0) +
      (options.whiten ? inherited * longestRow : 0)
    );
  }
}
