import { matrix, shaped } from "../inputs/matrices.js";
import { assume, beside, claim, filled, myth, truncated } from "../notation.js";

export const columnIsOuterProduct = myth({
  id: "column-is-outer-product",
  title: "Column i is the i-th outer product",
  statement:
    "Column i of a matrix A is σᵢuᵢvᵢᵀ: the SVD takes A apart column by column, the longest " +
    "first.",
  formula: String.raw`A\, e_i\, e_i^\top = \sigma_i u_i v_i^\top`,
  truth: {
    statement: "A is the sum of those outer products.",
    see: "sum-of-outer-products",
  },
  why:
    "σᵢuᵢvᵢᵀ is a whole matrix of the shape of A, and in general it adds to every column. " +
    "Column j of A is Σᵢ σᵢuᵢ·(vᵢ)ⱼ. What is true of one term alone is Avᵢ = σᵢuᵢ, where vᵢ " +
    "need not be a coordinate axis.",
  inputs: shaped(({ n, d }) => ({ A: matrix(n, d) })),
  example: {
    A: [
      [2, 1],
      [0, 0],
    ],
  },
  measure({ A }, { svd, ρ }) {
    assume(A.after(1).size < A.nth(1).size);
    const column = beside([A.nth(1), filled(A.after(1), 0)]);
    return [claim("column 1 alone", column).equals("σ₁u₁v₁ᵀ", truncated(svd(A), 1), ρ * A.size)];
  },
});
