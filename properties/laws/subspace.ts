import { dots, largest, length, minus, multiply, type Matrix } from "../../src/spec/algebra.js";
import { groups } from "../../src/spec/groups.js";
import { law, type Measurement } from "../../src/spec/law.js";

export const subspace = law({
  id: "subspace",
  title: "The right subspace",
  statement: "Each well-separated group of components spans the true eigenspace.",
  formula: String.raw`\sin \angle (v_i, \mathcal{E}_i) \le \frac{\lVert C v_i - \hat\lambda_i v_i \rVert}{\text{gap}}`,
  why:
    "Write v in the true eigenbasis. Its part along an eigenvalue at least a gap away from λ " +
    "appears in Cv − λv multiplied by at least that gap (Davis–Kahan). So single axes are " +
    "determined only where variances differ, and tied ones only as a group.",
  needs: ["components"],
  premises: ["orthonormality"],

  measure({ problem, V, kept, bounds: { variance: β } }) {
    const U = problem.truth.components;
    const residual = Math.sqrt(kept) * β;

    // The gap runs from the subject's variance, which may itself be β off.
    // A group that is the whole space says nothing.
    const separated = groups(problem, kept, residual + β).filter(({ gap }) => gap < Infinity);
    return separated.map(({ start, end, gap }): Measurement => {
      const axes = V.slice(start, end);
      // The oracle lists no null axes: their span is whatever the earlier axes leave.
      const stray =
        end > U.length
          ? projection(axes, U.slice(0, start))
          : minus(axes, projection(axes, U.slice(start, end)));
      return {
        error: largest([stray.map(length)]),
        bound: residual / (gap - β),
        complaint: `Component ${start + 1} or one tied with it points out of the true eigenspace.`,
      };
    });
  },
});

const projection = (rows: Matrix, basis: Matrix): Matrix => multiply(dots(rows, basis), basis);
