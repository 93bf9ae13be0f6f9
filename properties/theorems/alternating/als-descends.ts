import { matrix, shaped, SHEAR } from "../../inputs/matrices.js";
import { beside, claim, squaredNorm, theorem } from "../../notation.js";

export const alsDescends = theorem({
  id: "als-descends",
  title: "No half-step raises the loss",
  statement:
    "Alternating least squares minimises ‖X − ZW‖² over Z with W held still, then over W with Z " +
    "held still, and so on. From any start, no half-step raises that loss.",
  formula: String.raw`Z \leftarrow XW^{+}, \quad W \leftarrow Z^{+}X: \qquad \lVert X - ZW\rVert_F^2 \ \text{ never rises}`,
  why:
    "A half-step picks the best of all values for one factor. The value that it had before is " +
    "among them, so the best is no worse.",
  inputs: shaped(({ n, d, k }) => ({ X: matrix(n, d), start: matrix(k, d) })),
  example: { X: SHEAR, start: [[1, 0]] },
  measure({ X, start }, { als, ρ }) {
    const losses = als(X, start, 6).map(({ Z, W }) => squaredNorm(X.minus(Z.times(W))));
    const [before, after] = [beside(losses.slice(0, -1)), beside(losses.slice(1))];
    return [
      claim("loss after a half-step", after).atMost("loss before it", before, ρ * X.size ** 2),
    ];
  },
  catches: ["als-transposes"],
});
