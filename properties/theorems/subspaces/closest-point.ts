import { matrix, point, shaped } from "../../inputs/matrices.js";
import { claim, condition, norm, theorem } from "../../notation.js";

export const closestPoint = theorem({
  id: "closest-point",
  title: "The closest point of a subspace",
  statement:
    "Among the points Θa of the span of the columns of Θ, the closest to x is p = ΘΘ⁺x, whether " +
    "or not the columns are independent. The residual x − p is perpendicular to the subspace, " +
    "and its length is the distance from x to it.",
  formula: String.raw`p = \Theta\Theta^{+}x, \qquad \lVert x - p\rVert \le \lVert x - \Theta a\rVert \ \text{ for every } a`,
  why:
    "ΘΘ⁺ is symmetric and ΘΘ⁺Θ = Θ, so Θᵀ(x − p) = Θᵀx − (ΘΘ⁺Θ)ᵀx = 0: the residual is " +
    "perpendicular to every column. The step p − Θa lies in the span, so by Pythagoras " +
    "‖x − Θa‖² = ‖x − p‖² + ‖p − Θa‖², which is least at Θa = p.",
  inputs: shaped(({ n, d }) => ({ Θ: matrix(d, n - 1), x: point(d), a: point(n - 1) })),
  example: {
    Θ: [
      [1, 0],
      [1, 1],
      [0, 1],
    ],
    x: [[3], [0], [0]],
    a: [[1], [0]],
  },
  measure({ Θ, x, a }, { project, distance, pseudoInverse, ρ }) {
    const closest = project(Θ, x);
    const residual = x.minus(closest);
    const dist = distance(Θ, x);
    const bound = ρ * condition(Θ) * x.size;
    return [
      claim("p", closest).equals("ΘΘ⁺x", Θ.times(pseudoInverse(Θ)).times(x), bound),
      claim("Θᵀ(x − p)", Θ.T.times(residual)).equals("0", 0, bound * Θ.size),
      claim("distance", dist).equals("‖x − p‖", norm(residual), bound),
      claim("distance", dist).atMost("‖x − Θa‖", norm(x.minus(Θ.times(a))), bound),
    ];
  },
  catches: ["assumes-orthonormal", "squared-distance"],
});
