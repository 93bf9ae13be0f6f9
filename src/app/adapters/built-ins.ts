/** The subjects that `pcacheck check NAME` knows. Listing them loads none of them. */
import type { Description, Request } from "../../core/contract.js";
import type { Script } from "../../core/script.js";
import type { Launch } from "../../engine/subject/process.js";
import { packageFile } from "../../io/paths.js";
import { pythonEstimator, pythonScript, rFunction, type Preset } from "./conventional.js";
import * as scripts from "./scripts.js";

/** A module to be hosted, with the source that does what it does. */
export interface Hosted {
  module: string;
  exportName: string;
  scriptFor?(request: Request): Script;
}

interface BuiltIn {
  name: string;
  summary: string;
  /** @param terms its name, and the precision if the user has chosen one */
  locate(terms?: Partial<Description>): Hosted | Launch;
}

type Locate = BuiltIn["locate"];

const inNode =
  (file: string, exportName: string, scriptFor?: Hosted["scriptFor"]): Locate =>
  () => ({ module: packageFile("dist/src/app/adapters", `${file}.js`), exportName, scriptFor });

const sklearn =
  (estimator: string, preset: Preset = {}): Locate =>
  (terms) =>
    pythonEstimator(`sklearn.decomposition:${estimator}`, {
      package: "scikit-learn",
      ...preset,
      ...terms,
    });

const inR =
  (name: string, preset: Preset): Locate =>
  (terms) =>
    rFunction(`stats::${name}`, { ...preset, ...terms });

/** scikit-learn scales in a step of its own, before the PCA. */
const CENTRED: Preset = { divisor: "n-1", scaleDivisor: "n", scaler: true };

/** A fixed 4 to 7 power iterations, which converge only where the spectrum falls quickly. */
const RANDOMIZED: Preset = { tolerance: 1e-2, limits: { minGap: 0.5 } };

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
  [
    "ml-pca",
    "ml-pca with its default method, the SVD",
    inNode("ml-pca", "svd", scripts.mlPca("SVD")),
  ],
  [
    "ml-pca:covariance",
    "ml-pca from the covariance matrix",
    inNode("ml-pca", "covariance", scripts.mlPca("covarianceMatrix")),
  ],
  ["ml-pca:nipals", "ml-pca by NIPALS", inNode("ml-pca", "nipals", scripts.mlPca("NIPALS"))],
  ["pca-js", "pca-js", inNode("pca-js", "default", scripts.pcaJs)],
  [
    "druidjs",
    "DruidJS, by simultaneous power iteration",
    inNode("druidjs", "default", scripts.druid),
  ],
  ["sklearn", "scikit-learn's PCA, which picks a solver by shape", sklearn("PCA", CENTRED)],
  [
    "sklearn:full",
    "scikit-learn's PCA by LAPACK's SVD",
    sklearn("PCA(svd_solver='full')", CENTRED),
  ],
  [
    "sklearn:randomized",
    "scikit-learn's PCA by randomized SVD",
    sklearn("PCA(svd_solver='randomized')", { ...CENTRED, ...RANDOMIZED }),
  ],
  ["sklearn:arpack", "scikit-learn's PCA by ARPACK", sklearn("PCA(svd_solver='arpack')", CENTRED)],
  [
    "sklearn:float32",
    "scikit-learn's PCA on float32 data",
    sklearn("PCA", { ...CENTRED, precision: "float32" }),
  ],
  ["sklearn:incremental", "scikit-learn's IncrementalPCA", sklearn("IncrementalPCA", CENTRED)],
  ["sklearn:truncated-svd", "scikit-learn's TruncatedSVD", sklearn("TruncatedSVD", RANDOMIZED)],
  ["sklearn:kernel", "scikit-learn's KernelPCA", sklearn("KernelPCA")],
  ["statsmodels", "statsmodels' multivariate PCA", () => pythonScript("pcacheck_statsmodels.py")],
  ["r:prcomp", "R's prcomp, by the SVD", inR("prcomp", { divisor: "n-1", scaleDivisor: "n-1" })],
  [
    "r:princomp",
    "R's princomp, from the covariance matrix",
    inR("princomp", { divisor: "n", scaleDivisor: "n" }),
  ],
];

export const builtIns: readonly BuiltIn[] = table.map(([name, summary, locate]) => ({
  name,
  summary,
  locate: (terms) => locate({ name, ...terms }),
}));
