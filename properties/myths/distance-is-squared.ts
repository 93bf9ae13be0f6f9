import { matrix, point, shaped } from "../inputs/matrices.js";
import { assume, claim, condition, myth, rank, squaredNorm } from "../notation.js";

export const distanceIsSquared = myth({
  id: "distance-is-squared",
  title: "The distance is the squared residual",
  statement: "The distance from x to the span of Θ is ‖x − ΘΘ⁺x‖².",
  formula: String.raw`\operatorname{dist}(x, \operatorname{span}\Theta) = \lVert x - \Theta\Theta^{+}x\rVert^2`,
  truth: {
    statement: "That is the squared distance. The distance is ‖x − ΘΘ⁺x‖.",
    see: "closest-point",
  },
  why:
    "A distance doubles when x does, and this quantity grows fourfold. The two agree only at 0 " +
    "and 1. The slip is easy to miss because the same point minimises both.",
  inputs: shaped(({ d, k }) => ({ Θ: matrix(d, k), x: point(d) })),
  example: { Θ: [[1], [0]], x: [[0], [2]] },
  measure({ Θ, x }, { distance, pseudoInverse, ρ }) {
    assume(rank(Θ) > 0);
    const residual = x.minus(Θ.times(pseudoInverse(Θ)).times(x));
    const bound = ρ * condition(Θ) * x.size ** 2;
    return [claim("distance", distance(Θ, x)).equals("‖x − ΘΘ⁺x‖²", squaredNorm(residual), bound)];
  },
});
