import { claim, law } from "../notation.js";

export const newData = law({
  id: "new-data",
  title: "New rows",
  statement: "New rows, a single one too, are projected with the training mean and scale.",
  formula: String.raw`z = \Theta^\top\, \frac{y - \mu}{s}`,
  why:
    "A fitted PCA is one fixed map, so a row's scores cannot depend on the rows that come with " +
    "it. Centred on its own mean, a single new row would always land on the origin.",
  needs: ["newScores"],
  hint: "Return `newScores`.",
  premises: ["variance-target"],

  measure: ({ Y, Θ, reply: { newScores }, boundOn }) => [
    newScores && claim("newScores", newScores).equals("YΘ", Y.times(Θ), boundOn("newScores")),
  ],
  catches: ["new-rows-own-mean", "new-rows-not-scaled"],
});
