/** The defects of the libraries that only the scoreboard installs. */
import { asksForNullAxis, isFarFromZero, scalesConstantColumn, type Defect } from "./defect.js";

const python = (library: string, imports: string, lines: string) =>
  ({
    subjects: [library],
    language: "python",
    reproducer: `import numpy as np
      ${imports}
      ${lines}`,
  }) satisfies Partial<Defect>;

const opencv = (lines: string) => python("opencv", "import cv2", lines);

const faiss = (data: string, k: number, lines: string) =>
  python(
    "faiss",
    "from faiss import PCAMatrix, vector_to_array",
    `X = np.float32(${data})
      model = PCAMatrix(X.shape[1], ${k})
      model.train(X)
      ${lines}`,
  );

const factominer = (lines: string) =>
  ({ subjects: ["factominer"], language: "r", reproducer: lines }) satisfies Partial<Defect>;

/** Its variances are 4.3744 and 1.6256. */
const FOUR_POINTS = "np.array([[1, 2], [3, 1], [3, 5], [5, 4]])";

export const heavyDefects: Defect[] = [
  {
    title: "OpenCV keeps less variance than it is asked to",
    onset: "whenever the target takes three components or more, or just one",
    explanation:
      "With `retainedVariance` it stops one component short of the target, but never keeps fewer than two. On a single column it therefore raises.",
    laws: ["variance-target", "well-formed", "answers", "orthonormality"],
    when: ({ request }) => request.options.varianceTarget !== undefined,
    ...opencv(`X = np.vstack([np.diag([4.0, 3, 2, 1]), -np.diag([4.0, 3, 2, 1])])
      variances = cv2.PCACompute2(X, None, retainedVariance=0.95)[2]
      print(f"{variances.sum() / X.var(axis=0).sum():.0%}")`),
    symptom: /^83%$/,
    truth: "97%",
  },
  {
    title: "OpenCV's axes of wide data are not orthonormal past the rank",
    onset: "when n < d and k is above the rank",
    explanation:
      "It multiplies the data by eigenvectors of XXᵀ, and normalises what is zero or mere rounding.",
    when: (problem) =>
      problem.n < problem.d && problem.variance(problem.k - 1) <= 1e-4 * problem.variance(0),
    ...opencv(`print(cv2.PCACompute(np.array([[1.0, 0, 0], [0, 0, 0]]), None)[1])`),
    symptom: /\[-?0\. +-?0\. +-?0\.\]\]$/,
    truth: "two perpendicular axes of length 1",
  },
  {
    title: "OpenCV's axes of small wide data are zero",
    onset: "when n < d, below a singular value of 2e-16",
    explanation:
      "It takes a vector that is shorter than the machine epsilon for zero, in any units.",
    when: (problem) =>
      problem.n < problem.d &&
      !asksForNullAxis(problem) &&
      (problem.n - 1) * problem.variance(problem.k - 1) < 1e-30,
    ...opencv(
      `print(cv2.PCACompute(np.array([[1e-16, 0, 0], [0, 0, 0]]), None, maxComponents=1)[1])`,
    ),
    symptom: /^\[\[-?0\. +-?0\. +-?0\.\]\]$/,
    truth: "(1, 0, 0)",
  },
  {
    title: "faiss's inverse loses the mean",
    onset: "whenever k < d",
    explanation:
      "`reverse_transform` adds back only the part of the mean that lies along the kept axes.",
    laws: ["reconstruction"],
    when: ({ k, d }) => k < d,
    ...faiss("[[0, 5], [2, 5], [4, 5]]", 1, "print(model.reverse_transform(model.apply(X))[0])"),
    symptom: /^\[0\. 0\.\]$/,
    truth: "(0, 5)",
  },
  {
    title: "faiss loses data that is far from zero",
    onset: "from a mean of about 20 times the spread",
    upstream: "https://github.com/facebookresearch/faiss/issues/773",
    explanation: "It forms XᵀX − n·μμᵀ in float32, which cancels.",
    when: (problem) => problem.n >= problem.d && isFarFromZero(problem),
    ...faiss(`${FOUR_POINTS} + 1e4`, 2, "print(vector_to_array(model.eigenvalues))"),
    symptom: /^\[(?!13\.1)/,
    truth: "13.1 and 4.9",
  },
  {
    title: "faiss fits only a sample of long data",
    onset: "above 1,000·d rows",
    explanation:
      "It draws `max_points_per_d` rows for each column, and nothing in the result shows it.",
    when: ({ n, d }) => n > 1000 * d,
    ...faiss(
      "np.arange(2000).reshape(-1, 1) % 2",
      1,
      "print(vector_to_array(model.eigenvalues).round())",
    ),
    symptom: /^\[2\d\d\.\]$/,
    truth: "500, the sum of the squares of all the centred rows",
  },
  {
    title: "faiss's axes of wide data are not orthonormal past the rank",
    onset: "when n < d and a kept axis has little or no variance",
    explanation:
      "It multiplies the data by eigenvectors of XXᵀ, and normalises what is zero or mostly rounding.",
    when: (problem) =>
      problem.n < problem.d && problem.variance(problem.k - 1) <= 1e-3 * problem.variance(0),
    ...faiss("[[1, 0, 0], [0, 0, 0]]", 2, "print(vector_to_array(model.A))"),
    symptom: /( +-?0\.){3} *\]$/,
    truth: "two perpendicular axes of length 1",
  },
  {
    title: "mlpack gives scores of 1e33 for a constant column",
    onset: "from 3 rows, with `scale=True`",
    explanation:
      "The mean of a constant such as 0.1 is rounded, and it divides what is left by 1e-50.",
    when: scalesConstantColumn,
    ...python(
      "mlpack",
      "import mlpack",
      `print(mlpack.pca(np.array([[0, 0.1], [1, 0.1], [2, 0.1]]), new_dimensionality=1, scale=True)["output"][0])`,
    ),
    symptom: /e\+33\]$/,
    truth: "1 or −1",
  },
  {
    title: "dask-ml's default solver is approximate on large data",
    onset: "from 501 rows or columns, with k below 0.8·min(n, d)",
    explanation:
      "It then turns to a randomized SVD without a single power iteration, and nothing in the result shows it.",
    when: ({ n, d, k }) => Math.max(n, d) > 500 && k < 0.8 * Math.min(n, d),
    ...python(
      "dask-ml",
      "from dask.array import from_array\n      from dask_ml.decomposition import PCA",
      `X = from_array(np.random.RandomState(0).normal(size=(501, 300)))
      for solver in "auto", "full":
          print(PCA(1, svd_solver=solver, random_state=0).fit(X).explained_variance_.round(2))`,
    ),
    symptom: /^\[2\.\d+\]\n\[3\.\d+\]$/,
    truth: "the second figure twice",
  },
  {
    title: "scanpy's sparse covariance solver loses data that is far from zero",
    onset: "from a mean of about 50 times the spread",
    explanation: "It forms XᵀX − n·μμᵀ, which cancels.",
    when: (problem) => Boolean(problem.request.options.sparse) && isFarFromZero(problem),
    ...python(
      "scanpy",
      "import scanpy\n      from scipy.sparse import csr_matrix",
      `X = csr_matrix(${FOUR_POINTS} + 1e9)
      print(scanpy.pp.pca(X, 1, svd_solver="covariance_eigh", dtype="float64", return_info=True)[3])`,
    ),
    symptom: /^\[(?!4\.37)/,
    truth: "4.3744",
  },
  {
    title: "Spark loses sparse rows that are far from zero",
    onset:
      "when every row is at least half zeros; three digits are left at a mean of a million times the spread",
    explanation:
      "For such rows it forms XᵀX − n·μμᵀ, which cancels, whether or not they are stored as sparse vectors.",
    when: (problem) =>
      problem.rows.every((row) => 2 * row.filter((x) => x === 0).length >= row.length) &&
      isFarFromZero(problem),
    ...python(
      "spark",
      "from pyspark import SparkContext\n      from pyspark.mllib.feature import PCA\n      from pyspark.mllib.linalg import Vectors",
      `X = np.hstack([${FOUR_POINTS} + 1e9, np.zeros((4, 2))])
      model = PCA(1).fit(SparkContext("local").parallelize([Vectors.dense(row) for row in X]))
      print(abs(np.array([model.transform(row)[0] for row in np.eye(4)])).round(4))`,
    ),
    symptom: /^\[(?!0\.6154)/,
    truth: "(0.6154, 0.7882, 0, 0)",
  },
  {
    title: "Octave's pca raises on singular data",
    onset: "when the rank is below min(n, d), and four outputs or more are asked for",
    explanation:
      "It counts an axis that holds only rounding, and T² then needs the inverse of a singular covariance. The percentages and the mean come after T², so they cannot be had either.",
    laws: ["answers"],
    when: (problem) =>
      problem.variance(Math.min(problem.n, problem.d) - 1) <= 1e-12 * problem.variance(0),
    subjects: ["octave"],
    language: "octave",
    reproducer: `pkg load statistics
      try
        [~, ~, variances, tsquared] = pca([1 2; 3 1] / 10 + 1000)
      catch failure
        disp(failure.message)
      end`,
    symptom: /must be positive definite/,
    truth: "a variance of 0.025, and a T² of 0.5 for each row",
  },
  {
    title: "FactoMineR gives variance to a constant column",
    onset: "from 3 rows, with `scale.unit = TRUE`, the default",
    explanation:
      "Its weighted mean of a constant is rounded, and scaling makes that rounding as large as a real column.",
    when: scalesConstantColumn,
    ...factominer(
      "cat(FactoMineR::PCA(cbind(c(1, 0, 0, 0), 100), row.w = c(3, 1, 4, 4), graph = FALSE)$eig[, 1])",
    ),
    symptom: /^1 1$/,
    truth: "1 and 0",
  },
  {
    title: "FactoMineR shrinks an axis that has almost no variance",
    onset: "at or below a standard deviation of 1e-15",
    explanation:
      "It multiplies such an axis by its standard deviation, in any units. An axis without variance becomes zero.",
    when: (problem) => asksForNullAxis(problem) || problem.variance(problem.k - 1) < 4e-30,
    ...factominer("cat(FactoMineR::PCA(cbind(1:3, 0), graph = FALSE)$svd$V[, 2])"),
    symptom: /^0 0$/,
    truth: "(0, 1)",
  },
  {
    title: "FactoMineR does not scale a small column",
    onset: "at or below a standard deviation of 1e-16",
    explanation: "It takes such a column for a constant one, in any units.",
    when: ({ request, columns }) =>
      Boolean(request.options.scale) && columns.some(({ spread }) => 0 < spread && spread < 4e-16),
    ...factominer("cat(FactoMineR::PCA(cbind(c(0, 1e-16)), graph = FALSE)$eig[, 1])"),
    symptom: /e-33$/,
    truth: "1",
  },
];
