/** The libraries on the scoreboard, and how to install those that nothing else needs. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { builtIns } from "../../src/app/adapters/built-ins.js";
import { rFunction } from "../../src/app/adapters/conventional.js";
import { starter } from "../../src/app/adapters/starters.js";
import type { Target } from "../../src/app/api/connect.js";
import { packageFile } from "../../src/io/paths.js";

export interface Library {
  name: string;
  /** What is called, where it is not a built-in subject. */
  call?: string;
  target: Target;
}

const ENVIRONMENT = packageFile(".field");

/** A program of the scoreboard's own environment. */
export const installed = (program: string): string => `${ENVIRONMENT}/bin/${program}`;

const adapter = (file: string): string => packageFile("scripts/scoreboard/adapters", file);

const inPython = (name: string, call: string): Library => ({
  name,
  call,
  target: { command: [installed("python"), "-B", adapter("libraries.py"), name] },
});

const SPARK_JARS = `${ENVIRONMENT}/lib/python3.11/site-packages/pyspark/jars/*`;
const OPENED = ["sun.nio.ch", "java.nio", "java.lang", "java.lang.invoke", "java.util"];

/** Those that CI installs. */
export const builtInLibraries: Library[] = builtIns
  .filter(({ name }) => !name.startsWith("reference"))
  .map(({ name }) => ({ name, target: name }));

export const heavyLibraries: Library[] = [
  {
    name: "spark",
    call: "`mllib.feature.PCA`, which `ml.feature.PCA` calls",
    target: {
      command: [
        installed("java"),
        ...OPENED.map((each) => `--add-opens=java.base/${each}=ALL-UNNAMED`),
        ...["-cp", SPARK_JARS, adapter("Spark.java")],
      ],
    },
  },
  inPython("opencv", "`cv2.PCACompute2`"),
  inPython("faiss", "`PCAMatrix`"),
  inPython("mlpack", "`mlpack.pca`, which returns only scores"),
  inPython("dask-ml", "`dask_ml.decomposition.PCA`, on one chunk"),
  inPython("scanpy", '`pp.pca`, with `svd_solver="covariance_eigh"` for sparse data'),
  inPython("torch", "`pca_lowrank`, with q = k + 6"),
  inPython("armadillo", "`princomp`"),
  {
    name: "octave",
    call: "`pca` of the statistics package",
    target: {
      command: [
        "octave-cli",
        "-q",
        "--path",
        ENVIRONMENT,
        "--eval",
        "pkg load statistics; pca_adapter",
      ],
    },
  },
  {
    name: "factominer",
    call: "`r:FactoMineR::PCA`",
    target: {
      command: [installed("Rscript"), ...rFunction("FactoMineR::PCA", {}).command.slice(1)],
    },
  },
];

/** The template's own `fit` and description give way to those of the statistics package. */
async function octaveAdapter(): Promise<string> {
  const { stdout: version } =
    await execa`octave-cli -q --eval ${"disp(pkg('list', 'statistics'){1}.version)"}`;
  const fit = readFileSync(adapter("octave_fit.m"), "utf8");
  return starter("octave")
    .files["pca_adapter.m"].replace(/^function reply = fit[^]*?^end\n/m, () => fit)
    .replace('"my-pca","features":[]', `"octave","version":"${version}","features":["weights"]`);
}

/** Needs micromamba, a C++ compiler, and apt unless Octave is there. */
export async function install(): Promise<void> {
  const run = execa({ stdio: "inherit" });
  if (!existsSync(ENVIRONMENT)) {
    await run`micromamba create --yes --prefix ${ENVIRONMENT} --file ${packageFile("scripts/scoreboard/environment.yml")}`;
  }
  if ((await execa({ reject: false })`octave-cli -q --eval ${"pkg load statistics"}`).failed) {
    await run`apt-get install --yes --no-install-recommends octave octave-statistics`;
  }
  writeFileSync(`${ENVIRONMENT}/pca_adapter.m`, await octaveAdapter());

  const [include, lib] = ["include", "lib"].map((folder) => `${ENVIRONMENT}/${folder}`);
  const linked = [`-L${lib}`, `-Wl,-rpath,${lib}`, "-larmadillo"];
  await run`c++ -O2 -shared -fPIC -I${include} -o ${lib}/libprincomp.so ${adapter("armadillo.cpp")} ${linked}`;
}
