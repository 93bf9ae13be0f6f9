import { groups } from "../../src/spec/groups.js";
import { claim, law, lengths, projection } from "../notation.js";

export const subspace = law({
  id: "subspace",
  title: "The right subspace",
  statement: "Each well-separated group of components spans the true eigenspace.",
  formula: String.raw`\sin \angle (\theta_i, \mathcal{E}_i) \le \frac{\lVert C \theta_i - \hat\lambda_i \theta_i \rVert}{\text{gap}}`,
  why:
    "Write θ in the true eigenbasis. Its part along an eigenvalue at least a gap away from λ " +
    "appears in Cθ − λθ multiplied by at least that gap (Davis–Kahan). So single axes are " +
    "determined only where variances differ, and tied ones only as a group.",
  needs: ["components"],
  blames: "components",
  premises: ["orthonormality"],

  measure({ Θ, kept, problem, bounds }) {
    const [trueΘ, β] = [problem.Θ, bounds.residual];

    // An axis has a residual of up to β. The gap runs from the subject's variance, which may itself be β off.
    // A group that is the whole space says nothing.
    const separated = groups(problem, kept, 2 * β).filter(({ gap }) => gap < Infinity);
    return separated.map(({ start, end, gap }) => {
      const axes = Θ.first(end).after(start);
      // The oracle lists no null axes: their span is whatever the earlier axes leave.
      const outside =
        end > trueΘ.columns
          ? projection(axes, trueΘ.first(start))
          : axes.minus(projection(axes, trueΘ.first(end).after(start)));
      const sines = claim(`sin ∠ from axis ${start + 1} on`, lengths(outside));
      const complaint = `Component ${start + 1} or one tied with it points out of the true eigenspace.`;
      return { ...sines.atMost("0", 0, β / (gap - β)), complaint };
    });
  },
  catches: ["first-component-skipped", "transposed-when-square"],
});
