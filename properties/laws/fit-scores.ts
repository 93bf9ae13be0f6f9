import { claim, law } from "../notation.js";

export const fitScores = law({
  id: "fit-scores",
  title: "Fitting and transforming at once",
  statement: "The scores that come with the fit are those that transforming the data gives.",
  formula: String.raw`U_k \Sigma_k = X \Theta`,
  why:
    "If X = UΣΘᵀ, then XΘ = UΣ. So a library may take the scores from its SVD and skip the " +
    "product, but it must then give U the same signs, the same cut and the same whitening.",
  needs: ["fitScores"],
  hint: "Return `fitScores`.",
  premises: ["variance-target"],

  measure: ({ X, Θ, reply: { fitScores }, boundOn }) => [
    fitScores && claim("fitScores", fitScores).equals("XΘ", X.times(Θ), boundOn("scores")),
  ],
  catches: ["fit-scores-keep-old-signs", "fit-scores-not-whitened"],
});
