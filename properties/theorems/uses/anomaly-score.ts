import * as fc from "fast-check";
import { matrix, point, shaped } from "../../inputs/matrices.js";
import { beside, claim, orthonormal, show, theorem } from "../../notation.js";

export const anomalyScore = theorem({
  id: "anomaly-score",
  title: "A point off the subspace stands out",
  statement:
    "Every point x = μ + Θa of the fitted subspace has loss zero, however far from the data it " +
    "lies. A point at height h > 0 above the subspace has the larger loss h².",
  formula: String.raw`\ell(\mu + \Theta a) = 0 \ <\ h^2 = \ell(\mu + \Theta a + h\,u), \qquad \Theta^\top u = 0,\ \lVert u\rVert = 1`,
  why:
    "The loss of a point is the squared length of (I − ΘΘᵀ)(x − μ). That map sends Θa to zero " +
    "and leaves the perpendicular u as it is. So the loss finds points that break the pattern " +
    "of the data, and is blind to those that only exaggerate it.",
  inputs: shaped(
    ({ n, d, k }) => ({
      X: matrix(n, d),
      a: point(k),
      towards: point(d),
      h: fc.integer({ min: 1, max: 9 }),
    }),
    ({ d, k }) => k < d,
  ),
  example: {
    X: [
      [1, 1],
      [4, 5],
      [7, 9],
    ],
    a: [[50]],
    towards: [[1], [0]],
    h: 2,
  },
  measure({ X, a, towards, h }, { pca, ρ }) {
    const k = a.rows;
    const { μ, Θ, losses } = pca(X, { k });
    const u = orthonormal(beside([Θ, towards])).nth(k + 1);
    const on = μ.plus(Θ.times(a));
    const off = on.plus(u.times(h));
    const bound = ρ * (X.size + a.size + h) ** 2;
    return [
      show("on: μ + Θa", on),
      show("off: on + hu", off),
      claim("loss(on), loss(off)", losses(beside([on, off]).T)).equals(
        "0, h²",
        X.with([[0, h * h]]),
        bound,
      ),
    ];
  },
  catches: ["inverse-skips-mean"],
});
