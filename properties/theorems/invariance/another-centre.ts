import { matrix, point, shaped, TRIANGLE } from "../../inputs/matrices.js";
import { claim, covariance, mean, recomposed, theorem } from "../../notation.js";

export const anotherCentre = theorem({
  id: "another-centre",
  title: "Centring on another point",
  statement:
    "A PCA about a point p, such as the origin, decomposes the covariance plus a term that points from p to the mean.",
  formula: String.raw`\Theta \Lambda \Theta^\top = C + \frac{n}{n - 1} (\mu - p)(\mu - p)^\top`,
  why:
    "Write x − p as (x − μ) + (μ − p) and sum the outer products over the rows. The mixed terms " +
    "vanish, because the x − μ add up to zero. So far from the mean, the first axis only points at it.",
  inputs: shaped(({ n, d }) => ({ X: matrix(n, d), p: point(d) })),
  example: { X: TRIANGLE, p: [[-2], [1]] },
  measure({ X, p }, { pca, ρ }) {
    const [n, away] = [X.rows, mean(X).minus(p)];
    const fit = pca(X, { mean: p.toNumbers().flat() });
    const moment = covariance(X).plus(
      away
        .times(away.T)
        .times(n)
        .over(n - 1),
    );
    const bound = ρ * (X.size + n * p.size) ** 2;
    return [claim("ΘΛΘᵀ", recomposed(fit)).equals("C and the term", moment, bound)];
  },
  catches: ["given-mean-ignored"],
});
