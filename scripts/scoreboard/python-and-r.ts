import type { Problem } from "../../src/spec/problem.js";
import { epsilonOf } from "../../src/spec/bounds.js";
import type { Defect } from "./defect.js";

const sklearn = (lines: string) =>
  ({
    language: "python",
    reproducer: `import numpy as np
      from sklearn.decomposition import PCA
      ${lines}`,
  }) satisfies Partial<Defect>;

const scalesConstantColumn = (problem: Problem): boolean => problem.scalesConstantColumn;

export const pythonAndRDefects: Defect[] = [
  {
    title: "scikit-learn's default solver loses tall data that is far from zero",
    subjects: ["sklearn", "sklearn:float32"],
    explanation:
      'From n = 10d on, `PCA()` forms XᵀX − n·μμᵀ, which cancels. `svd_solver="full"` avoids it.',
    when: (problem) =>
      problem.n >= 10 * problem.d && problem.offset ** 2 > 100 * problem.variance(0),
    ...sklearn(`X = 1e9 + np.arange(10.0).reshape(-1, 1)
      print(PCA().fit(X).explained_variance_)`),
    symptom: /^\[(?!9\.1)[\d.]+\]$/,
    truth: "9.1667",
  },
  {
    title: "scikit-learn's default solver is approximate on large data",
    subjects: ["sklearn", "sklearn:float32"],
    explanation:
      'With more than 500 rows or columns, n < 10d and few components, `PCA()` turns to a randomized SVD. That is documented, but nothing in the result shows it, and on a flat spectrum it keeps two or three digits. `svd_solver="full"` avoids it.',
    when: ({ n, d, k }) => Math.max(n, d) > 500 && n < 10 * d && k < 0.8 * Math.min(n, d),
    ...sklearn(`X = np.random.RandomState(0).normal(size=(501, 60))
      for solver in "auto", "full":
          print(PCA(1, svd_solver=solver, random_state=0).fit(X).explained_variance_.round(4))`),
    symptom: /^(\[[\d.]+\])\n(?!\1)\[[\d.]+\]$/,
    truth: "the second figure twice",
  },
  {
    title: "scikit-learn does not whiten small data",
    subjects: [
      "sklearn",
      "sklearn:full",
      "sklearn:randomized",
      "sklearn:arpack",
      "sklearn:float32",
      "sklearn:incremental",
    ],
    explanation:
      "`transform` never divides by less than the machine epsilon, in any units: 1.2e-7 in float32 and 2.2e-16 in float64.",
    when: (problem) =>
      Boolean(problem.request.options.whiten) &&
      Math.sqrt(problem.variance(problem.k - 1)) < epsilonOf(problem.setting.precision),
    ...sklearn(`for X in np.float32([[0], [1e-8]]), np.float64([[0], [1e-17]]):
          print(PCA(whiten=True).fit(X).transform(X).var(ddof=1))`),
    symptom: /^0\.003\d*\n0\.001\d*$/,
    truth: "1 twice",
  },
  {
    title: "scikit-learn's ARPACK solver refuses data without variance",
    subjects: ["sklearn:arpack"],
    explanation:
      "When all rows are equal it raises, where the other solvers return a variance of 0.",
    laws: ["answers"],
    when: (problem) => problem.variance(0) === 0,
    ...sklearn(`try:
          print(PCA(1, svd_solver="arpack").fit(np.ones((2, 2))).explained_variance_)
      except RuntimeError as error:
          print(error)`),
    symptom: /^ARPACK error/,
    truth: "0",
  },
  {
    title: "scikit-learn's KernelPCA refuses data that is far from zero",
    subjects: ["sklearn:kernel"],
    explanation:
      "From a mean of about a million times the spread, centring the kernel matrix cancels, and the eigenvalues that should be zero come out negative. It then raises, although the leading ones still have three or four digits.",
    laws: ["answers"],
    when: (problem) => problem.offset ** 2 > 1e10 * problem.totalVariance,
    language: "python",
    reproducer: `import numpy as np
      from sklearn.decomposition import KernelPCA
      X = 1e6 + np.sqrt(np.arange(10.0)).reshape(-1, 1)
      try:
          print(KernelPCA().fit(X).eigenvalues_[0])
      except ValueError as error:
          print(str(error)[:42])`,
    symptom: /^There are significant negative eigenvalues/,
    truth: "7.728",
  },
  {
    title: "statsmodels gives variance to a constant column",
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
    subjects: ["r:prcomp"],
    explanation:
      "It sums in extended precision, so the mean of a constant such as 0.1 is exact only up to about 6,800 rows. After that, `scale. = TRUE` scales the rounding up to the size of a real column.",
    when: (problem) => problem.scalesConstantColumn && problem.n > 2000,
    language: "r",
    reproducer: "cat(prcomp(cbind(1:10000, 0.1), scale. = TRUE)$sdev^2)",
    symptom: /^1 1$/,
    truth: "1 and 0, or an error",
  },
  {
    title: "R's princomp gives variance to a constant column",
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
