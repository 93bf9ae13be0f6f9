import { asksForNullAxis, type Defect } from "./defect.js";

/** The laws that read the size of a variance. */
const sizeLaws = ["spectrum", "eigen-equation", "variance-plus-error"];

const nipals = (data: string, k: number, result: string) =>
  ({
    subjects: ["ml-pca:nipals"],
    language: "js",
    reproducer: `import { PCA } from "ml-pca";
      const pca = new PCA(${data}, { method: "NIPALS", nCompNIPALS: ${k} });
      console.log(pca.${result});`,
  }) satisfies Partial<Defect>;

const pcaJs = (data: string) =>
  ({
    subjects: ["pca-js"],
    language: "js",
    reproducer: `import PCA from "pca-js";
      const pairs = PCA.getEigenVectors(${data});
      console.log(pairs.map((pair) => pair.eigenvalue));`,
  }) satisfies Partial<Defect>;

const druid = (data: string, k: number) =>
  ({
    subjects: ["druidjs"],
    language: "js",
    reproducer: `import { PCA } from "@saehrimnir/druidjs";
      const axes = new PCA(${data}, { d: ${k} }).principal_components();
      console.log(axes.transpose().asArray());`,
  }) satisfies Partial<Defect>;

const AXES = "getLoadings().to2DArray()";

export const javascriptDefects: Defect[] = [
  {
    title: "ml-pca's NIPALS variances have no divisor",
    onset: "from 3 rows",
    explanation: "They are sums of squares, n − 1 times what its other two methods return.",
    laws: sizeLaws,
    when: ({ n }) => n > 2,
    ...nipals("[[1], [2], [3]]", 1, "getEigenvalues()"),
    symptom: /^\[ 2[. ]/,
    truth: "1",
  },
  {
    title: "ml-pca's NIPALS ratios are shares of the kept variance",
    onset: "whenever k is below the rank",
    explanation: "They add up to 1 however few components are computed.",
    laws: ["variance-ratios"],
    when: ({ k, d }) => k < d,
    ...nipals("[[0, 0], [0, 1], [1, 0]]", 1, "getExplainedVariance()"),
    symptom: /^\[ 1 \]$/,
    truth: "0.75",
  },
  {
    title: "ml-pca's NIPALS misses an axis that is perpendicular to the first column",
    onset: "when an axis has no part in the first column",
    explanation:
      "Each iteration starts from the first column. It then finds a smaller axis instead, or NaN once that column is used up.",
    when: ({ truth, k }) => truth.components.slice(0, k).some((axis) => Math.abs(+axis[0]) < 1e-4),
    ...nipals("[[1, 0], [-1, 0], [0, 2], [0, -2]]", 2, AXES),
    symptom: /^\[ \[ 1, 0 \], \[ NaN, NaN \] \]$/,
    truth: "(0, 1), then (1, 0)",
  },
  {
    title: "ml-pca's NIPALS repeats an axis, or returns NaN, past the rank",
    onset: "when k is above the rank",
    explanation:
      "When no variance is left, it normalises a residual that is zero or mere rounding.",
    when: asksForNullAxis,
    ...nipals("[[1, 0], [0, 2]]", 2, AXES),
    symptom: /(0\.4472\d*,\s+-0\.8944[^]*){2}/,
    truth: "two perpendicular axes",
  },
  {
    title: "ml-pca's NIPALS stops early on small numbers",
    onset: "below a variance of about 1e-4",
    explanation: "It stops when the squared change of the scores is below 1e-10, in any units.",
    when: (problem) =>
      problem.λ
        .first(problem.k)
        .toNumbers()[0]
        .some((λ) => λ < 1e-4 && λ > 1e-12 * problem.variance(0)),
    ...nipals("[[1e-6, 2e-6], [3e-6, 1e-6], [3e-6, 5e-6], [5e-6, 4e-6]]", 1, AXES),
    symptom: /^\[ \[ 0\.7\d*, 0\.6\d* \] \]$/,
    truth: "(0.6154, 0.7882), as it does for the same data times 1e6",
  },
  {
    title: "pca-js divides by the number of columns",
    onset: "whenever d is not n − 1",
    explanation: "Its variances are sums of squares over d, not over n or n − 1.",
    laws: sizeLaws,
    when: ({ n, d }) => d !== n - 1,
    ...pcaJs("[[1], [2], [3]]"),
    symptom: /^\[ 2 \]$/,
    truth: "1, or 0.667 with the divisor n",
  },
  {
    title: "pca-js returns NaN for some singular covariance matrices",
    onset: "when the rank is below d",
    explanation: "On some data of low rank, NaN takes the place of a variance and of the axes.",
    laws: ["well-formed"],
    when: (problem) => problem.variance(problem.d - 1) <= 1e-12 * problem.variance(0),
    ...pcaJs("[[1, 0], [0, 2]]"),
    symptom: /NaN/,
    truth: "2.5 and 0",
  },
  {
    title: "pca-js loses small data",
    onset: "below a spread of about 1e-12",
    explanation: "Its SVD takes squares below about 5e-49 for zero, in any units.",
    when: (problem) => problem.variance(0) > 0 && problem.variance(0) < 1e-15,
    ...pcaJs("[[1e-13, 0], [-1e-13, 0], [0, 0]]"),
    symptom: /^\[ 0, 0 \]$/,
    truth: "1e-26 and 0",
  },
  {
    title: "DruidJS centres square data along the wrong axis",
    onset: "when n = d",
    explanation: "When n = d, the mean of column i is subtracted from row i.",
    when: ({ n, d }) => n === d,
    ...druid("[[0, 5], [2, 5]]", 1),
    symptom: /0\.447\d*, -?0\.894/,
    truth: "(1, 0)",
  },
  {
    title: "DruidJS repeats an axis, or returns NaN, past the rank",
    onset: "when k is above the rank",
    explanation: "Its Gram–Schmidt step normalises a vector that is zero or mere rounding.",
    when: asksForNullAxis,
    ...druid("[[1, 2], [3, 4], [5, 6]]", 2),
    symptom: /(\[ (-?)0\.7071\d*, \2?0\.7071\d* \][^]*){2}/,
    truth: "two perpendicular axes",
  },
];
