import { beside, claim, law, type Claim, type Matrix } from "../notation.js";

export const ordering = law({
  id: "ordering",
  title: "Variances descend",
  statement: "The variances come largest first, and none is negative.",
  formula: String.raw`\lambda_1 \ge \lambda_2 \ge \dots \ge \lambda_k \ge 0`,
  why:
    "Each axis is the best one perpendicular to those before it, so it has less to choose from " +
    "and cannot do better. A variance is a mean of squares.",
  about: ["linear", "kernel"],
  needs: ["variances", "singularValues"],
  hint: "Return `variances` or `singularValues`.",

  measure({ reply: { variances, singularValues }, bounds }) {
    function descend(field: string, λ: Matrix): Claim {
      // With a zero after the last, a negative value is just one more rise.
      const next = beside([λ.after(1), λ.number(0)]);
      const complaint = `The \`${field}\` do not descend to zero or above.`;
      return { ...claim(field, λ).atLeast("the next, or 0", next, bounds.variance), complaint };
    }
    return [
      variances && descend("variances", variances),
      singularValues && descend("singularValues", singularValues),
    ];
  },
  catches: ["ascending", "sorted-as-text"],
});
