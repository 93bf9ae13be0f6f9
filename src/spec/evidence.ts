import type { Options } from "../core/features.js";
import { FIELDS, FORMATS, LEADING, type Field } from "../core/fields.js";
import { rowsOf, type Answer } from "./answer.js";
import { axesOf, type JudgedAxes } from "./axes.js";
import { Bounds } from "./bounds.js";
import type { Conventions } from "./conventions.js";
import { MEANINGS, MOST_ROWS, UNCHANGED, type Conversion } from "./fields.js";
import { nonFinite, wrongShape } from "./form.js";
import { GaussianModel } from "./gaussian-model.js";
import type { Bound } from "./notation/claim.js";
import type { Matrix } from "./notation/matrix.js";
import type { Problem } from "./problem.js";
import { defectOf, newScoreBound, ofColumns, scoreBound } from "./score-bounds.js";

const BLOCK = 10_000;

/** All that a law is given: a problem with its truth, and the subject's answer, in the notation. */
export class Evidence {
  readonly n: number;
  readonly d: number;
  readonly options: Options;
  /** The true variances, largest first: all of them, not only those that were asked for. */
  readonly trueλ: Matrix;
  /** The one field without which a reply cannot be read. */
  readonly required: Field;
  /** How many components came back. */
  readonly kept: number;
  readonly bounds: Bounds;
  readonly #flaws: Partial<Record<Field, string>> = {};
  #axes?: JudgedAxes;
  #model?: GaussianModel;
  #reply?: Partial<Record<Field, Matrix>>;
  #defect?: number;
  #block?: { from: number; X: Matrix };

  constructor(
    readonly problem: Problem,
    readonly answer: Answer,
    readonly conventions: Conventions,
  ) {
    ({ n: this.n, d: this.d, λ: this.trueλ } = problem);
    this.options = problem.request.options;
    const { fields } = answer;
    const promised = LEADING.find((field) => conventions.promised.linear.includes(field));
    const leading = promised ?? LEADING.find((field) => fields[field]) ?? "components";
    this.required = problem.kernel ? "variances" : leading;
    this.kept =
      (this.required === "scores" ? fields.scores?.[0] : fields[this.required])?.length ?? 0;
    this.bounds = new Bounds(problem, conventions);
  }

  /** The data, centred and scaled as asked: n×d. Of millions of rows, those that are scored worst. */
  get X(): Matrix {
    return this.n > MOST_ROWS ? this.#worstBlock.X : this.problem.X;
  }

  /** How many rows of the data come before those of X. */
  get rowsSkipped(): number {
    return this.n > MOST_ROWS ? this.#worstBlock.from : 0;
  }

  get #worstBlock(): { from: number; X: Matrix } {
    if (this.#block) return this.#block;
    const { problem, Θ, n } = this;
    const scores = this.has("scores") && this.answer.fields.scores;
    const { toLaws } = this.conversion("scores");
    let [worst, largest] = [0, 0];
    for (let from = 0; scores && from < n; from += BLOCK) {
      const Z = toLaws(problem.matrix(scores.slice(from, from + BLOCK)));
      const error = Z.minus(problem.block(from, from + BLOCK).times(Θ)).largest;
      if (error > largest) [worst, largest] = [from, error];
    }
    return (this.#block = { from: worst, X: problem.block(worst, worst + BLOCK) });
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

  /**
   * The subject's axes, one a column: d×k. This and all below need a well-formed answer. Where it
   * has no `components`, these are the axes that it must be close to.
   */
  get Θ(): Matrix {
    return (this.#axes ??= axesOf(this)).Θ;
  }

  /** How close, for each axis. All are zero if it gives `components`. */
  get doubts(): number[] {
    return (this.#axes ??= axesOf(this)).doubts;
  }

  get statesAxes(): boolean {
    return this.required === "components";
  }

  get model(): GaussianModel {
    return (this.#model ??= new GaussianModel(this));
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
      this.conversion(field).toLaws(this.judged(field)),
    ]);
    return (this.#reply = Object.fromEntries(converted));
  }

  /** A field just as it came back. A vector is a list. */
  returned(field: Field): Matrix {
    return this.problem.matrix(rowsOf(this.answer.fields, field));
  }

  /** The same, but of the scores only those that go with X. */
  judged(field: Field): Matrix {
    const whole = this.returned(field);
    if (field !== "scores" || this.n <= MOST_ROWS) return whole;
    return this.problem.matrix(whole.cells.slice(this.rowsSkipped, this.rowsSkipped + BLOCK));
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

  /** Whether the answer says something in this field. With no component, most are empty. */
  gives(field: Field): boolean {
    if (this.answer.fields[field] === undefined || !this.defines(field)) return false;
    if (this.kept > 0) return true;
    return !FORMATS[field].shape.includes("k") && this.returned(field).columns > 0;
  }

  /** What keeps a field that is given from being read: its shape, or a value that is not finite. */
  flawIn(field: Field): string {
    return (this.#flaws[field] ??= wrongShape(field, this) || nonFinite(field, this));
  }

  /** Whether there is something to judge in this field. */
  has(field: Field): boolean {
    return this.gives(field) && !this.flawIn(field);
  }

  /** The length of the mean, if the subject projects raw rows. */
  get projectedOffset(): number {
    return this.conventions.scoresCentered ? 0 : this.problem.offset;
  }

  /** No row that the subject projects is longer than this. */
  get longestRow(): number {
    return this.problem.longestRow + this.projectedOffset;
  }

  /** ω: how far these very axes are from orthonormal. */
  get defect(): number {
    return (this.#defect ??= defectOf(this));
  }

  /** The bound on any score that is not whitened. */
  get scoreBound(): number {
    return scoreBound(this);
  }

  /** The bound on a reconstructed cell: the way to the scores, and the way back. */
  get reconstructionBound(): number {
    const doubt = this.doubts.reduce((a, b) => a + b, 0);
    return 2 * (newScoreBound(this) + doubt * this.longestRow);
  }

  /** The bound on the scores, or on the new scores: one for all columns, or one for each. */
  readonly boundOn = (field: "scores" | "newScores"): Bound =>
    field === "scores"
      ? ofColumns(scoreBound(this), this.X, this)
      : ofColumns(newScoreBound(this), this.Y, this);
}
