import { epsilonOf } from "../../src/spec/bounds.js";
import { hasNoVariance, isFarFromZero, scalesConstantColumn, type Defect } from "./defect.js";

const sklearn = (lines: string) =>
  ({
    language: "python",
    reproducer: `import numpy as np
      from sklearn.decomposition import PCA
      ${lines}`,
  }) satisfies Partial<Defect>;

/** Those with a probabilistic model. */
const SKLEARN = [
  "sklearn",
  "sklearn:full",
  "sklearn:arpack",
  "sklearn:float32",
  "sklearn:incremental",
];

export const pythonAndRDefects: Defect[] = [
  {
    title: "scikit-learn's probabilistic model is wrong under whitening",
    onset: "whenever `whiten=True`",
    upstream: "https://github.com/scikit-learn/scikit-learn/issues/13898",
    subjects: [...SKLEARN, "sklearn:randomized"],
    explanation:
      "`get_covariance`, `get_precision` and `score_samples` then multiply by the variances twice.",
    laws: ["model-covariance", "log-likelihood", "well-formed"],
    when: ({ request }) => Boolean(request.options.whiten),
    ...sklearn(`print(PCA(whiten=True).fit([[0], [3], [6]]).get_covariance())`),
    symptom: /^\[\[81\.\]\]$/,
    truth: "9, as without whitening",
  },
  {
    title: "scikit-learn has no precision or likelihood where k ends inside a tie",
    onset: "when the last kept variance equals the mean of the dropped ones",
    upstream: "https://github.com/scikit-learn/scikit-learn/issues/8544",
    subjects: SKLEARN,
    explanation:
      "`get_precision` divides by λₖ − σ², although the model's covariance can be inverted.",
    laws: ["well-formed"],
    when: (problem) =>
      problem.variance(problem.k - 1) - problem.variance(Math.min(problem.n, problem.d) - 1) <=
      1e4 * epsilonOf(problem.setting.precision) * problem.variance(0),
    ...sklearn(`model = PCA(1).fit([[1, 0], [-1, 0], [0, 1], [0, -1]])
      try:
          print(model.get_precision())
      except ValueError as error:
          print(error)`),
    symptom: /^array must not contain infs or NaNs$/,
    truth: "1.5 times the identity",
  },
  {
    title: "scikit-learn's default solver loses tall data that is far from zero",
    onset: "from n = 10d and a mean of about 50 times the spread",
    subjects: ["sklearn", "sklearn:float32"],
    explanation:
      '`PCA()` then forms XᵀX − n·μμᵀ, which cancels. That matters most in float32, where the latitudes and longitudes of one town are enough. `svd_solver="full"` avoids it.',
    when: (problem) =>
      (problem.n >= 10 * problem.d || Boolean(problem.request.options.sparse)) &&
      isFarFromZero(problem),
    ...sklearn(`places = np.random.RandomState(0).normal([48.86, 2.35], 0.01, size=(1000, 2))
      for solver in "auto", "full":
          print(f"{PCA(svd_solver=solver).fit(np.float32(places)).explained_variance_[0]:.1e}")`),
    symptom: /^(?!9\.\de-05|1\.0e-04)\S+\n(9\.\de-05|1\.0e-04)$/,
    truth: "the second figure twice",
  },
  {
    title: "scikit-learn's default solver is approximate on large data",
    onset: "from 501 rows or columns, with n < 10d and k below 0.8·min(n, d)",
    subjects: ["sklearn", "sklearn:float32"],
    explanation:
      '`PCA()` then turns to a randomized SVD. Its manual says so of data "larger than 500x500", but the code tests only the longer side, and nothing in the result shows it. On a flat spectrum a variance is off by up to a few percent. `svd_solver="full"` avoids it.',
    when: ({ n, d, k }) => Math.max(n, d) > 500 && n < 10 * d && k < 0.8 * Math.min(n, d),
    ...sklearn(`X = np.random.RandomState(0).normal(size=(501, 60))
      for solver in "auto", "full":
          print(PCA(1, svd_solver=solver, random_state=0).fit(X).explained_variance_.round(4))`),
    symptom: /^(\[[\d.]+\])\n(?!\1)\[[\d.]+\]$/,
    truth: "the second figure twice",
  },
  {
    title: "scikit-learn's fit_transform and transform disagree on small whitened data",
    onset: "below a spread of 2e-16, or 1e-7 in float32",
    subjects: [...SKLEARN, "sklearn:randomized"],
    explanation:
      "`transform` never divides by less than the machine epsilon, on purpose and in any units. After an SVD, `fit_transform` has no such floor.",
    laws: [
      "scores",
      "fit-scores",
      "new-data",
      "residual-orthogonality",
      "uncorrelated-scores",
      "reconstruction",
    ],
    when: (problem) =>
      Boolean(problem.request.options.whiten) &&
      Math.sqrt(problem.variance(problem.k - 1)) < epsilonOf(problem.setting.precision),
    ...sklearn(`X, model = np.float32([[0], [1e-8]]), PCA(whiten=True)
      print(f"{model.fit_transform(X).var(ddof=1):.3f} {model.transform(X).var(ddof=1):.3f}")`),
    symptom: /^1\.000 0\.004$/,
    truth: "1 twice",
  },
  {
    title: "scikit-learn's ARPACK solver refuses data without variance",
    onset: "when all rows are equal",
    subjects: ["sklearn:arpack", "sklearn", "sklearn:float32", "scanpy"],
    explanation:
      "It raises, where the other solvers return a variance of 0. It is the default for sparse data, and in scanpy for dense data too.",
    laws: ["answers"],
    when: hasNoVariance,
    ...sklearn(`try:
          print(PCA(1, svd_solver="arpack").fit(np.ones((2, 2))).explained_variance_)
      except RuntimeError as error:
          print(error)`),
    symptom: /^ARPACK error/,
    truth: "0",
  },
  {
    title: "scikit-learn's KernelPCA refuses data that is far from zero",
    onset: "from a mean of about a million times the spread",
    subjects: ["sklearn:kernel"],
    explanation:
      "Centring the kernel matrix cancels, and the eigenvalues that should be zero come out negative. It then raises, although the leading ones still have three or four digits. Further out it returns zeros, but no check sends such data, since no kernel matrix holds the answer there.",
    laws: ["answers"],
    when: (problem) => problem.offset ** 2 > 1e10 * problem.totalVariance,
    language: "python",
    reproducer: `import numpy as np
      from sklearn.decomposition import KernelPCA
      X = 1e6 + np.sqrt(np.arange(10.0)).reshape(-1, 1)
      try:
          print(KernelPCA().fit(X).eigenvalues_[0])
      except ValueError as error:
          print(str(error)[:42])
      print(KernelPCA(2).fit(1e9 + np.array([[1, 2], [3, 1], [3, 5], [5, 4]])).eigenvalues_)`,
    symptom: /^There are significant negative eigenvalues\n\[0\. 0\.\]$/,
    truth: "7.728, and then 13.12 and 4.88",
  },
  {
    title: "statsmodels gives variance to a constant column",
    onset: "from 3 rows",
    subjects: ["statsmodels"],
    explanation:
      "The mean of a constant such as 0.1 is rounded. Standardising, which is the default, scales that rounding up to the size of a real column.",
    when: scalesConstantColumn,
    language: "python",
    reproducer: `from statsmodels.multivariate.pca import PCA
      print(PCA([[0, 0.1], [1, 0.1], [2, 0.1]]).eigenvals)`,
    symptom: /^\[3\. 3\.\]$/,
    truth: "3 and 0, or an error",
  },
  {
    title: "R's prcomp gives variance to a long constant column",
    onset: "from about 6,800 rows",
    subjects: ["r:prcomp"],
    explanation:
      "It sums in extended precision, so the mean of a constant such as 0.1 is exact only in a short column. In a long one, `scale. = TRUE` scales the rounding up to the size of a real column.",
    when: (problem) => problem.scalesConstantColumn && problem.n > 2000,
    language: "r",
    reproducer: "cat(prcomp(cbind(1:10000, 0.1), scale. = TRUE)$sdev^2)",
    symptom: /^1 1$/,
    truth: "1 and 0, or an error",
  },
  {
    title: "R's princomp gives variance to a constant column",
    onset: "from a few rows: 7 for a column of 0.1",
    subjects: ["r:princomp"],
    explanation:
      "With `cor = TRUE` it refuses a column whose computed variance is exactly 0, which that of a constant such as 0.1 need not be.",
    when: scalesConstantColumn,
    language: "r",
    reproducer: "cat(princomp(cbind(1:7, 0.1), cor = TRUE)$sdev^2)",
    symptom: /^1 1$/,
    truth: "1 and 0, or an error",
  },
];
