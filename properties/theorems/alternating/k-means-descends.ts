import { matrix, shaped, TWO_PAIRS } from "../../inputs/matrices.js";
import { beside, claim, show, squaredNorm, theorem } from "../../notation.js";

export const kMeansDescends = theorem({
  id: "k-means-descends",
  title: "k-means alternates too",
  statement:
    "k-means minimises the same loss ‖X − ZW‖², where the rows of W are the centres and each " +
    "row of Z picks one of them. Neither giving each row to its nearest centre nor moving each " +
    "centre to the mean of its rows raises that loss.",
  formula: String.raw`\sum_i \lVert x_i - w_{c(i)}\rVert^2 = \lVert X - ZW\rVert_F^2 \ \text{ never rises}`,
  why:
    "The nearest centre is no farther from a row than its old one was. And for the m rows of " +
    "one centre, with mean μ, Σ‖xᵢ − w‖² = Σ‖xᵢ − μ‖² + m‖μ − w‖², which is least at w = μ. A " +
    "centre with no rows stays where it is.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), start: matrix(k, d) })),
  example: {
    X: TWO_PAIRS,
    start: [
      [0, 0],
      [1, 1],
    ],
  },
  measure({ X, start }, { kMeans, ρ }) {
    const steps = kMeans(X, start);
    const losses = steps.map(({ Z, W }) => squaredNorm(X.minus(Z.times(W))));
    const [before, after] = [beside(losses.slice(0, -1)), beside(losses.slice(1))];
    const bound = ρ * (X.size + start.size) ** 2;
    return [
      show("last centres", steps[steps.length - 1].W),
      claim("loss after a half-step", after).atMost("loss before it", before, bound),
    ];
  },
  catches: ["centres-are-sums"],
});
