import { subtract, toNumber, type Vector } from "../../src/spec/algebra.js";
import { law, type Measurement } from "../../src/spec/law.js";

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

  measure({ reply: { variances, singularValues }, trueVariances, bounds }) {
    const descend = (quantity: string, λ: Vector): Measurement => {
      // With a zero after the last, a negative value is just one more rise.
      const rises = λ.map((value, i) => toNumber(subtract(λ[i + 1] ?? 0, value)));
      return {
        error: Math.max(0, ...rises),
        bound: bounds.variance,
        quantity,
        returned: [λ],
        expected: [trueVariances],
        complaint: `The \`${quantity}\` do not descend to zero or above.`,
      };
    };
    return [
      variances && descend("variances", variances),
      singularValues && descend("singularValues", singularValues),
    ];
  },
});
