import { dots } from "../../src/spec/algebra.js";
import { entriesAgree, law } from "../../src/spec/law.js";

export const newData = law({
  id: "new-data",
  title: "New rows",
  statement: "New rows, a single one too, are projected with the training mean and scale.",
  formula: String.raw`z = V\, \frac{y - m}{s}`,
  why:
    "A fitted PCA is one fixed map, so a row's scores cannot depend on the rows that come with " +
    "it. Centred on its own mean, a single new row would always land on the origin.",
  needs: ["newScores"],
  hint: "Return `newScores`.",
  premises: ["variance-target"],

  measure: ({ problem: { Y }, reply: { newScores }, V, scoreBound }) => [
    newScores && entriesAgree("newScores", newScores, dots(Y, V), scoreBound),
  ],
});
