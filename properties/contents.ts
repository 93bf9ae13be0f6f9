/** Everything in reading order. The tests, `pcacheck explain` and the book all follow this list. */
import type { Law, Statement } from "../src/spec/statement.js";
import { alsConvergence } from "./headline/als-convergence.js";
import { eckartYoung } from "./headline/eckart-young.js";
import { orthonormality } from "./headline/orthonormality.js";
import { residualOrthogonality } from "./headline/residual-orthogonality.js";
import { variancePlusError } from "./headline/variance-plus-error.js";
import { laws } from "./laws/index.js";
import { alsAlwaysConverges } from "./myths/als-always-converges.js";
import { centringIsHarmless } from "./myths/centring-is-harmless.js";
import { columnIsOuterProduct } from "./myths/column-is-outer-product.js";
import { distanceIsSquared } from "./myths/distance-is-squared.js";
import { embeddingIsIsometry } from "./myths/embedding-is-isometry.js";
import { embeddingsAreU } from "./myths/embeddings-are-u.js";
import { orthonormalIsUnique } from "./myths/orthonormal-is-unique.js";
import { svdOnlyRotates } from "./myths/svd-only-rotates.js";
import { totalVarianceOfSquares } from "./myths/total-variance-of-squares.js";
import { uncorrelatedIsIndependent } from "./myths/uncorrelated-is-independent.js";
import { alsDescends } from "./theorems/alternating/als-descends.js";
import { kMeansDescends } from "./theorems/alternating/k-means-descends.js";
import { kMeansVersusPca } from "./theorems/alternating/k-means-versus-pca.js";
import { courantFischer } from "./theorems/best-line/courant-fischer.js";
import { covarianceSemidefinite } from "./theorems/best-line/covariance-semidefinite.js";
import { leastErrorMostVariance } from "./theorems/best-line/least-error-most-variance.js";
import { projectedVariance } from "./theorems/best-line/projected-variance.js";
import { rayleigh } from "./theorems/best-line/rayleigh.js";
import { traceIsTotalVariance } from "./theorems/best-line/trace-is-total-variance.js";
import { covarianceOfLinearMap } from "./theorems/invariance/covariance-of-linear-map.js";
import { rotationEquivariance } from "./theorems/invariance/rotation-equivariance.js";
import { anotherCentre } from "./theorems/invariance/another-centre.js";
import { weightsRepeatRows } from "./theorems/invariance/weights-repeat-rows.js";
import { rowOrderInvariance } from "./theorems/invariance/row-order-invariance.js";
import { scalingEquivariance } from "./theorems/invariance/scaling-equivariance.js";
import { shiftInvariance } from "./theorems/invariance/shift-invariance.js";
import { standardisedIgnoresUnits } from "./theorems/invariance/standardised-ignores-units.js";
import { standardisedVariancesSum } from "./theorems/invariance/standardised-variances-sum.js";
import { linearKernel } from "./theorems/kernels/linear-kernel.js";
import { polynomialKernel } from "./theorems/kernels/polynomial-kernel.js";
import { deflationFindsEigenvectors } from "./theorems/residuals/deflation-finds-eigenvectors.js";
import { deflationLeavesNothing } from "./theorems/residuals/deflation-leaves-nothing.js";
import { nestedComponents } from "./theorems/residuals/nested-components.js";
import { closestPoint } from "./theorems/subspaces/closest-point.js";
import { lossAsMatrixNorm } from "./theorems/subspaces/loss-as-matrix-norm.js";
import { lossDependsOnSpan } from "./theorems/subspaces/loss-depends-on-span.js";
import { orthonormalInverse } from "./theorems/subspaces/orthonormal-inverse.js";
import { penroseConditions } from "./theorems/subspaces/penrose-conditions.js";
import { bestLowRank } from "./theorems/svd/best-low-rank.js";
import { scoresAreUSigma } from "./theorems/svd/scores-are-u-sigma.js";
import { sharedEigenvalues } from "./theorems/svd/shared-eigenvalues.js";
import { sumOfOuterProducts } from "./theorems/svd/sum-of-outer-products.js";
import { anomalyScore } from "./theorems/uses/anomaly-score.js";
import { denoising } from "./theorems/uses/denoising.js";
import { embeddingDistances } from "./theorems/uses/embedding-distances.js";
import { exactCompression } from "./theorems/uses/exact-compression.js";
import { randomizedSvd } from "./theorems/uses/randomized-svd.js";

export interface Chapter {
  id: string;
  title: string;
  /** What the chapter is about, and the symbols that it uses. */
  introduction: string;
  statements: Statement[];
}

/** The five to read first. Together they say what a PCA is, and how one can be found. */
export const headline: Statement[] = [
  orthonormality,
  residualOrthogonality,
  variancePlusError,
  eckartYoung,
  alsConvergence,
];

const isKernelLaw = ({ about }: Law): boolean => about?.[0] === "kernel";

export const contents: Chapter[] = [
  {
    id: "subspaces",
    title: "Subspaces",
    introduction:
      "PCA replaces each point by the closest point of a subspace, so distances to subspaces come " +
      "first. The data X has n rows, one for each point, and d columns. A subspace is the span of " +
      "the columns of a matrix Θ, and Θ⁺ is the pseudo-inverse of Θ. ‖·‖ is the length of a " +
      "vector, and for a matrix the Frobenius norm: the root of the sum of its squared cells.",
    statements: [
      closestPoint,
      distanceIsSquared,
      penroseConditions,
      orthonormalInverse,
      lossDependsOnSpan,
      orthonormalIsUnique,
      lossAsMatrixNorm,
    ],
  },
  {
    id: "best-line",
    title: "The best line",
    introduction:
      "Which line loses least? The answer lies in the covariance matrix " +
      "C = Σ(xᵢ − μ)(xᵢ − μ)ᵀ/(n − 1), where μ is the mean of the rows xᵢ. Its eigenvalues " +
      "λ₁ ≥ λ₂ ≥ … are the principal variances, and its unit eigenvectors θ₁, θ₂, …, the columns " +
      "of Θ, are the principal axes. A row's coordinates along them are its scores.",
    statements: [
      projectedVariance,
      covarianceSemidefinite,
      traceIsTotalVariance,
      totalVarianceOfSquares,
      rayleigh,
      courantFischer,
      leastErrorMostVariance,
      centringIsHarmless,
    ],
  },
  {
    id: "residuals",
    title: "Repeating on residuals",
    introduction:
      "One line leaves residuals, and they have a best line of their own. Going on in this way, " +
      "which is called deflation, builds all of PCA out of the problem of one line. C is still " +
      "the covariance, with eigenvalues λ₁ ≥ λ₂ ≥ …, and the lines wⱼ are the columns of W.",
    statements: [deflationFindsEigenvectors, deflationLeavesNothing, nestedComponents],
  },
  {
    id: "svd",
    title: "The singular value decomposition",
    introduction:
      "The SVD X = UΣVᵀ finds all the axes at once, without forming the covariance. The columns " +
      "uᵢ of U and vᵢ of V are orthonormal, and the diagonal matrix Σ holds the singular values " +
      "σ₁ ≥ σ₂ ≥ … ≥ 0, taken as zero past the last. Xₖ is the sum of the first k terms σᵢuᵢvᵢᵀ. " +
      "The spectral norm ‖·‖₂ of a matrix is its largest singular value.",
    statements: [
      sumOfOuterProducts,
      columnIsOuterProduct,
      svdOnlyRotates,
      sharedEigenvalues,
      scoresAreUSigma,
      embeddingsAreU,
      bestLowRank,
    ],
  },
  {
    id: "alternating",
    title: "Alternating minimisation",
    introduction:
      "PCA is also the best factorisation X ≈ ZW, with Z n×k and W k×d. Finding both factors is " +
      "hard, but finding one while the other is held still is least squares, so take turns. The " +
      "goal is Xₖ, the first k terms σᵢuᵢvᵢᵀ of the SVD of X. k-means takes the same turns with a " +
      "stricter Z.",
    statements: [alsDescends, alsConvergence, alsAlwaysConverges, kMeansDescends, kMeansVersusPca],
  },
  {
    id: "invariance",
    title: "Invariance",
    introduction:
      "What happens to a PCA when the data is moved, reordered, turned or measured in other " +
      "units? An axis is only fixed up to its sign, and within a tie not even so far. So axes Θ " +
      "are compared as ΘΛΘᵀ, with Λ = diag(λ), and scores Z as ZZᵀ, which those choices do not " +
      "affect.",
    statements: [
      shiftInvariance,
      anotherCentre,
      rowOrderInvariance,
      weightsRepeatRows,
      rotationEquivariance,
      scalingEquivariance,
      standardisedIgnoresUnits,
      standardisedVariancesSum,
      covarianceOfLinearMap,
      uncorrelatedIsIndependent,
    ],
  },
  {
    id: "uses",
    title: "Uses",
    introduction:
      "Pictures, compression, denoising, finding anomalies, and PCA of matrices too large for a " +
      "full SVD: each use rests on a guarantee, and each guarantee has its limits. As before, μ " +
      "is the mean, Θ holds the k axes, Z the scores, and σᵢ are the singular values. ‖·‖₂ is the " +
      "spectral norm.",
    statements: [
      embeddingDistances,
      embeddingIsIsometry,
      exactCompression,
      denoising,
      anomalyScore,
      randomizedSvd,
    ],
  },
  {
    id: "laws",
    title: "What every PCA must obey",
    introduction:
      "Laws are the theorems that a check holds an implementation to, against an oracle's exact " +
      "answer. X is the centred data and C its covariance. The implementation returns k axes, " +
      "which are the columns of Θ, with their variances λ and the scores Z.",
    statements: laws.filter((law) => !isKernelLaw(law)),
  },
  {
    id: "kernels",
    title: "Kernel PCA",
    introduction:
      "The scores depend on the rows only through their dot products. Put a kernel κ(x, " +
      "y) = φ(x)·φ(y) in their place, and PCA works on the features φ(x) without ever building " +
      "them. A straight axis among the features can be a curved one in the data.",
    statements: [linearKernel, polynomialKernel, ...laws.filter(isKernelLaw)],
  },
];

export const statements: Statement[] = contents.flatMap((chapter) => chapter.statements);

export const chapterOf = ({ id }: Statement): Chapter =>
  contents.filter((chapter) => chapter.statements.some((each) => each.id === id))[0];

/** The file that it is stated in, relative to the package. */
export function sourceOf(statement: Statement): string {
  const folders = { law: "laws", myth: "myths", theorem: `theorems/${chapterOf(statement).id}` };
  const folder = headline.includes(statement) ? "headline" : folders[statement.kind];
  return `properties/${folder}/${statement.id}.ts`;
}
