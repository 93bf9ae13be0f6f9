import { law, noComplaint } from "../notation.js";

export const answers = law({
  id: "answers",
  title: "Every valid input has an answer",
  statement: "Valid input gets a reply in time: no error, crash or hang.",
  formula: String.raw`\forall X \in \mathbb{R}^{n \times d},\ n \ge 2: \quad C = \Theta \Lambda \Theta^\top`,
  why:
    "Any finite table with two rows or more has a covariance matrix, and every symmetric matrix " +
    "has an orthonormal eigenbasis. Only scaling can be undefined, when a column is constant.",
  about: ["linear", "kernel"],
  gate: true,

  measure: ({ problem, answer: { breakdown, error } }) => [
    noComplaint(breakdown?.message),
    noComplaint(
      error !== undefined &&
        !problem.scalesConstantColumn &&
        `It refuses valid input: ${error || "an error with no message"}`,
    ),
  ],
  catches: ["wide-refused", "singular-refused"],
});
