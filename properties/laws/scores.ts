import { entriesAgree, law } from "../../src/spec/law.js";

export const scores = law({
  id: "scores",
  title: "Scores",
  statement: "The scores are the centred data times the components, sign included.",
  formula: String.raw`Z = X V^\top`,
  why:
    "The coordinate of x along a unit vector v is x·v. An axis may point either way, but its " +
    "scores must turn with it.",
  needs: ["scores"],
  hint: "Return `scores`.",
  premises: ["variance-target"],

  measure: ({ reply: { scores }, Z, scoreBound }) => [
    scores && entriesAgree("scores", scores, Z, scoreBound),
  ],
});
