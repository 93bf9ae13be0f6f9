/** The subjects that `pcacheck check NAME` knows. Listing them loads none of them. */
import { packageFile } from "../../io/paths.js";
import { python, rscript } from "./interpreters.js";

interface BuiltIn {
  name: string;
  summary: string;
  locate(): { module: string; exportName: string } | { command: string[]; ifMissing: string };
}

type Locate = BuiltIn["locate"];

const inNode =
  (file: string, exportName: string): Locate =>
  () => ({
    module: packageFile("dist/src/app/adapters", `${file}.js`),
    exportName,
  });

const inPython =
  (file: string, ...args: string[]): Locate =>
  () => ({
    // -B: leave no bytecode in the installed package.
    command: [python(), "-B", packageFile("src/app/adapters/python", file), ...args],
    ifMissing: "Install Python 3, or set PCACHECK_PYTHON to its path.",
  });

const inR =
  (variant: string): Locate =>
  () => ({
    command: [rscript(), packageFile("src/app/adapters/r/stats.R"), variant],
    ifMissing: "Install R, or set PCACHECK_RSCRIPT to the path of Rscript.",
  });

const sklearn = (variant: string): Locate => inPython("for_sklearn.py", variant);

const table: [name: string, summary: string, locate: Locate][] = [
  ["reference", "pcacheck's own PCA, by the SVD", inNode("reference", "svd")],
  [
    "reference:covariance",
    "the same from the covariance matrix",
    inNode("reference", "covariance"),
  ],
  ["reference:als", "the same by alternating least squares", inNode("reference", "als")],
  ["reference:decimal", "the same at 50 digits, on small inputs", inNode("reference", "decimal")],
  ["reference:kernel", "pcacheck's own kernel PCA", inNode("reference", "kernel")],
  ["ml-pca", "ml-pca with its default method, the SVD", inNode("ml-pca", "svd")],
  ["ml-pca:covariance", "ml-pca from the covariance matrix", inNode("ml-pca", "covariance")],
  ["ml-pca:nipals", "ml-pca by NIPALS", inNode("ml-pca", "nipals")],
  ["pca-js", "pca-js", inNode("pca-js", "default")],
  ["druidjs", "DruidJS, by simultaneous power iteration", inNode("druidjs", "default")],
  ["sklearn", "scikit-learn's PCA, which picks a solver by shape", sklearn("auto")],
  ["sklearn:full", "scikit-learn's PCA by LAPACK's SVD", sklearn("full")],
  ["sklearn:randomized", "scikit-learn's PCA by randomized SVD", sklearn("randomized")],
  ["sklearn:arpack", "scikit-learn's PCA by ARPACK", sklearn("arpack")],
  ["sklearn:float32", "scikit-learn's PCA on float32 data", sklearn("float32")],
  ["sklearn:incremental", "scikit-learn's IncrementalPCA", sklearn("incremental")],
  ["sklearn:truncated-svd", "scikit-learn's TruncatedSVD", sklearn("truncated-svd")],
  ["sklearn:kernel", "scikit-learn's KernelPCA", sklearn("kernel")],
  ["statsmodels", "statsmodels' multivariate PCA", inPython("for_statsmodels.py")],
  ["r:prcomp", "R's prcomp, by the SVD", inR("prcomp")],
  ["r:princomp", "R's princomp, from the covariance matrix", inR("princomp")],
];

export const builtIns: readonly BuiltIn[] = table.map(([name, summary, locate]) => ({
  name,
  summary,
  locate,
}));
