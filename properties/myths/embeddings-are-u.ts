import { matrix, shaped } from "../inputs/matrices.js";
import { assume, centred, claim, isPositive, myth, show } from "../notation.js";

export const embeddingsAreU = myth({
  id: "embeddings-are-u",
  title: "The rows of U are the embeddings",
  statement:
    "Factor the centred data as ZW with Z = U and W = ΣVᵀ. Then the rows of Z are the " +
    "embeddings Vᵀxᵢ of the rows.",
  formula: String.raw`XV = U`,
  truth: {
    statement: "The embeddings are the rows of UΣ.",
    see: "scores-are-u-sigma",
  },
  why:
    "The product ZW is right however Σ is shared between its factors, but Z holds the " +
    "coordinates along the axes only if the rows of W have unit length. Every column of U has " +
    "length 1, so U gives the least component as much spread as the first.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), k })),
  example: { X: [[-1], [1]], k: 1 },
  measure({ X, k }, { svd, ρ }) {
    const { U, σ, V } = svd(centred(X));
    assume(isPositive(σ.nth(k).size, X.size));
    const embeddings = centred(X).times(V.first(k));
    return [show("σ", σ), claim("embeddings", embeddings).equals("U", U.first(k), ρ * X.size)];
  },
});
