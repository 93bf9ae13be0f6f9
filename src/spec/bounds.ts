/** How far from the truth a correct PCA can be. docs/laws.md derives each bound. */
import type { Declared, Precision } from "../core/contract.js";
import { powerOfTen } from "../math/linalg/portable.js";
import type { Problem } from "./problem.js";

export type Accuracy = Pick<Declared, "precision" | "tolerance" | "rankCutoff">;

export const epsilonOf = (precision: Precision): number =>
  precision === "float64"
    ? 2 ** -52
    : precision === "float32"
      ? 2 ** -23
      : powerOfTen(1 - precision.digits);

/** About as few digits as float32. */
export const isCoarse = (precision: Precision): boolean => epsilonOf(precision) > 1e-12;

/** A kernel's spectrum falls to rounding with no gap, so it is usual to cut it at 1e-12. */
const KERNEL_CUT_OFF = 2e-12;

/** The bounds on the replies to one problem. Those on means and cells are in scaled units. */
export class Bounds {
  readonly #problem: Problem;
  readonly #ε: number;
  readonly #t: number;
  /** g: what LAPACK's iterations neglect. It also covers printing to 15 digits, or 7 in float32. */
  readonly #grain: number;
  /** ρ: what rounding does to an eigenproblem, relative to its largest eigenvalue. */
  readonly backward: number;
  /** β: a variance, or the residual Cθ − λθ of an axis. */
  readonly variance: number;
  /** τ: what truncating after each batch may lose of a variance or add to a residual, besides β. */
  readonly truncation: number;
  /** The subject declares that it drops any variance below this. */
  readonly cutOff: number;
  /** A variance this small may be dropped, or given as zero. A tolerance does not add to it. */
  readonly negligible: number;

  constructor(problem: Problem, { precision, tolerance, rankCutoff = 0 }: Accuracy) {
    const { n, d, kernel } = problem;
    [this.#problem, this.#ε, this.#t] = [problem, epsilonOf(precision), tolerance];
    this.#grain = (isCoarse(precision) ? 10 : 100) * this.#ε;
    const λ1 = problem.variance(0);

    let rounded: number;
    if (kernel) {
      // Each entry of K is rounded, and so are the two means that centre it. A norm is n entries.
      const entry = (this.#grain + 4 * this.#sum(d)) * kernel.magnitude;
      const matrix = n * (entry + this.#sum(n) * kernel.largest);
      this.backward = this.#solver(n);
      rounded = this.backward * λ1 + (matrix + kernel.doubt) / (n - 1);
    } else {
      // Rows that are centred on a point δ away have standard deviations that are up to δ off.
      const δ = this.#centring(problem.offset);
      this.backward = this.#solver(Math.min(n, d)) + this.#sum(n) + this.#sum(d);
      rounded = this.backward * λ1 + 2 * δ * Math.sqrt(λ1) + δ ** 2;
    }

    this.variance = rounded + tolerance * λ1;

    // Each truncation discards at most λₖ₊₁, and there is at most one for each row.
    this.truncation = problem.request.options.batches ? n * problem.variance(problem.k) : 0;
    this.cutOff = rankCutoff * λ1;
    const ofKernel = kernel && precision === "float64" ? KERNEL_CUT_OFF * λ1 : 0;
    this.negligible = Math.max(rounded + this.truncation + this.cutOff, ofKernel);
  }

  /** The squared length of an axis. */
  get length(): number {
    return 4 * this.backward + this.#t;
  }

  /** Any entry of ΘᵀΘ − I. LAPACK's fastest eigensolver gives up three digits of the angles. */
  get rounding(): number {
    return Math.min(4000 * this.#ε + 60 * this.#grain, 0.01) + this.length;
  }

  /** A variance or a residual, whether or not batches truncate. */
  get residual(): number {
    return this.variance + this.truncation;
  }

  /**
   * The variance that k axes may fail to keep. An axis with the residual r turns by r/gap towards
   * the dropped ones, which loses r²/gap. The laws' own sums of squares are rounded too.
   */
  lostBy(k: number): number {
    const { n, d, digits, totalVariance } = this.#problem;
    const r = this.residual;
    let lost = (50 + n + d) * epsilonOf(digits ? { digits } : "float64") * totalVariance;
    for (let i = 0; i < k; i++) {
      const gap = this.#problem.variance(i) - this.#problem.variance(k);
      lost += gap > 2 * r ? r * (r / (gap - r)) : r;
    }
    return lost;
  }

  /** Whether an axis with this variance stands clear of rounding, so that it can be divided by. */
  isClear(variance: number): boolean {
    return variance > 4 * Math.max(this.residual, this.negligible);
  }

  /** The mean of a column with this mean and deviation. Equal terms can all be rounded one way. */
  mean(μ: number, σ: number): number {
    return 2 * (this.#grain + this.#sum(this.#problem.n)) * (Math.abs(μ) + σ);
  }

  /** The standard deviation of a scaled column that has this mean, relative to itself. */
  deviation(μ: number): number {
    const δ = this.#centring(Math.abs(μ));
    return 2 * this.#grain + this.#sum(this.#problem.n) + δ + δ ** 2;
  }

  /** The same for any column. */
  get scale(): number {
    return this.deviation(this.#problem.offset);
  }

  /** The product of an axis with a row of this length, after the subject has centred and scaled it. */
  projection(length: number): number {
    const { d, offset: μ, totalVariance, request } = this.#problem;
    // It may take the mean off after the product, which is then as large as the mean.
    const product = (this.#grain + this.#sum(d)) * (length + μ);
    const scaling = request.options.scale ? this.scale * length : 0;
    return product + scaling + this.mean(μ, Math.sqrt(totalVariance));
  }

  /** The same for the longest row: a new score, or a reconstructed cell. */
  get cell(): number {
    return this.projection(this.#problem.longestRow);
  }

  /** What a score of the data gains if it is an entry of UΣ: the error of the whole SVD. */
  get factored(): number {
    const { n, d } = this.#problem;
    const σ1 = Math.sqrt((n - 1) * this.#problem.variance(0));
    // The SVD is of the weighted rows, and the weight is divided out again.
    const lightest = Math.min(1, ...(this.#problem.shares ?? []).map((share) => (n - 1) * share));
    return (this.#solver(Math.min(n, d)) * σ1) / Math.sqrt(lightest);
  }

  /** A backward stable eigensolver or SVD of this order. */
  #solver(order: number): number {
    return 8 * this.#grain + 20 * order * this.#ε;
  }

  /** Adding so many terms one by one. A very long sum must be done better than that. */
  #sum(terms: number): number {
    return Math.min((terms / 2) * this.#ε, Math.max(12_500 * this.#ε, 1e-3));
  }

  /** How far from a mean of this length the subject may centre. */
  #centring(μ: number): number {
    return (4 * this.#ε + this.#sum(this.#problem.n)) * μ;
  }
}
