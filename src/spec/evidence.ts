import type { Options } from "../core/features.js";
import { FIELDS, FORMATS, type Field } from "../core/fields.js";
import { rowsOf, type Answer } from "./answer.js";
import { Bounds } from "./bounds.js";
import type { Conventions } from "./conventions.js";
import { MEANINGS, UNCHANGED, type Conversion } from "./fields.js";
import { diag, diagonal, identityFor, lengths, upTo } from "./notation/algebra.js";
import type { Bound } from "./notation/claim.js";
import { Matrix } from "./notation/matrix.js";
import type { Problem } from "./problem.js";

/** The scores of more rows than this are judged a block at a time, as copies would fill the heap. */
const MOST_ROWS = 2_000_000;
const BLOCK = 10_000;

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
  #defect?: number;
  #block?: { from: number; X: Matrix };

  constructor(
    readonly problem: Problem,
    readonly answer: Answer,
    readonly conventions: Conventions,
  ) {
    ({ n: this.n, d: this.d, λ: this.trueλ } = problem);
    this.options = problem.request.options;
    this.kept = answer.fields[problem.kernel ? "variances" : "components"]?.length ?? 0;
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
    const [scores, { toLaws }] = [this.answer.fields.scores, this.conversion("scores")];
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
    return this.problem.longestRow + this.#projectedOffset;
  }

  /** ω: how far these very axes are from orthonormal, if no further than is allowed. */
  get defect(): number {
    const { Θ, kept, bounds } = this;
    this.#defect ??= lengths(Θ.T.times(Θ).minus(identityFor(Θ))).largest;
    return Math.min(this.#defect, Math.sqrt(kept) * bounds.rounding) || 0;
  }

  /** The bound on a new score, unless it is whitened. */
  get #newScoreBound(): number {
    const { problem, options, bounds, Θ, longestRow } = this;
    // What a constant column was divided by is left open, and matters as far as an axis leans on it.
    const isOpen = problem.scalesConstantColumn && problem.leavesConstantColumn;
    const lean = isOpen ? Θ.map((x, j) => (problem.truth.constant[j] ? x : 0)).size : 0;
    // Deflation and the pseudo-inverse differ from Θᵀ by ω. A raw score is as large as the mean.
    const raw = options.scale ? bounds.scale * this.#projectedOffset : 0;
    return bounds.cell + 5 * (this.defect + lean) * longestRow + raw;
  }

  /** The bound on any score that is not whitened. */
  get scoreBound(): number {
    return this.#newScoreBound + this.bounds.score - this.bounds.cell + this.#unconverged;
  }

  /**
   * An iteration may give the scores of its last step but one, or UΣ. These differ from XΘ by no
   * more than the root of the residual that the axes really have, nor by more than was declared.
   */
  get #unconverged(): number {
    const { C, Θ, n, problem, conventions } = this;
    const t = conventions.tolerance;
    if (t === 0) return 0;
    const Λ = diag(this.λ ?? diagonal(Θ.T.times(C.times(Θ))));
    const residual = lengths(C.times(Θ).minus(Θ.times(Λ))).largest;
    const measured = 5 * Math.sqrt((n - 1) * residual) + t ** 2 * problem.longestRow;
    return measured < t * problem.longestRow ? measured : t * problem.longestRow;
  }

  /** The bound on a reconstructed cell: the way to the scores, and the way back. */
  get reconstructionBound(): number {
    return 2 * this.#newScoreBound;
  }

  /** The bound on the scores, or on the new scores: if they are whitened, one for each column. */
  readonly boundOn = (field: "scores" | "newScores"): Bound => {
    const bound = field === "scores" ? this.scoreBound : this.#newScoreBound;
    if (!this.options.whiten) return bound;
    const Z = (field === "scores" ? this.X : this.Y).times(this.Θ);
    const size = (j: number): number => Z.nth(j + 1).largest + this.#projectedOffset;
    return this.#whiteningErrors.map((error, j) => bound + 3 * error * size(j));
  };

  /**
   * The subject whitens by its own variances: those that it states, or those that its scores have.
   * So a column may be off by as much as these are, relative to the true one.
   */
  get #whiteningErrors(): number[] {
    const { C, Θ, λ, trueλ, kept, bounds, problem } = this;
    const along = diagonal(Θ.T.times(C.times(Θ)));
    return upTo(kept).map((j) => {
      const variance = trueλ.nth(j);
      const errors = λ ? [λ, along].map((own) => own.nth(j).minus(variance).size) : [Infinity];
      const measured = Math.min(Math.max(...errors), bounds.residual) / variance.value;
      const ofSvd = bounds.backward * Math.sqrt(problem.variance(0) / variance.value);
      return measured + ofSvd < 1 ? measured + ofSvd : 1;
    });
  }
}
