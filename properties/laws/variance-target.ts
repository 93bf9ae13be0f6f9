import { law, noComplaint } from "../notation.js";

const percent = (share: number = 0): string => `${Number((100 * share).toPrecision(6))}%`;

export const varianceTarget = law({
  id: "variance-target",
  title: "Choosing k",
  statement: "Under a variance target, k is the smallest count that reaches it.",
  formula: String.raw`k = \min \Bigl\{ j : \sum_{i \le j} \lambda_i \ge \tau \operatorname{tr} C \Bigr\}`,
  why:
    "The share explained grows with each component and ends at 1, so there is a first count " +
    "that reaches the target τ. By Eckart–Young no fewer axes of any kind could.",
  hint: 'Add "varianceTarget" to `features`.',
  blames: "count",

  measure({ problem: { k, explained }, options, answer, kept }) {
    const target = options.varianceTarget;
    if (target === undefined || answer.error !== undefined) return [];
    return [
      noComplaint(
        kept !== k &&
          `For a target of ${percent(target)} it keeps ${kept}, explaining ${percent(explained[kept - 1])}; ` +
            `the fewest that reach it are ${k}, explaining ${percent(explained[k - 1])}.`,
      ),
    ];
  },
  catches: ["target-one-short", "target-on-singular-values"],
});
