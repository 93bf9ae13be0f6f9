import { claim, law } from "../notation.js";

export const scores = law({
  id: "scores",
  title: "Scores",
  statement: "The scores are the centred data times the axes, sign included.",
  formula: String.raw`Z = X \Theta`,
  why:
    "The coordinate of x along a unit vector θ is x·θ. An axis may point either way, but its " +
    "scores must turn with it.",
  needs: ["scores"],
  hint: "Return `scores`.",
  premises: ["variance-target"],

  measure: ({ X, Θ, reply: { scores }, boundOn }) => [
    scores && claim("scores", scores).equals("XΘ", X.times(Θ), boundOn("scores")),
  ],
  catches: ["raw-rows-projected", "flipped-after-scoring"],
});
