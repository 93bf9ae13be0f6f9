/** `pca()` beside ml-pca, scikit-learn and mathjs, and its truncated methods beside its full fit. */
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { all, create, type BigNumber } from "mathjs";
import { PCA } from "ml-pca";
import { pca } from "pcacheck";
import { grid } from "../../../properties/inputs/tables.js";
import { python } from "../../../src/app/adapters/interpreters.js";
import { gaussian, seededRandom } from "../../../src/math/linalg/index.js";
import { ONE_THREAD, race, time } from "../measure.js";

const SKLEARN = fileURLToPath(new URL("reference.py", import.meta.url));

/** Independent normal columns, the j-th with mean j and the given spread. */
function table(n: number, d: number, spread = (j: number): number => 1 + (j % 7)): number[][] {
  const random = seededRandom(1);
  return grid({ n, d }, (_, j) => j + spread(j) * gaussian(random));
}

export async function races(): Promise<void> {
  await inFloat64();
  await truncated();
  await at50Digits();
}

async function inFloat64(): Promise<void> {
  // prettier-ignore
  const shapes = [[150, 4], [1000, 50], [10_000, 100], [2000, 300], [100, 2000]];
  for (const [n, d] of shapes) {
    const data = table(n, d);
    const work = `pca, ${n}×${d}`;
    const ours = await time(() => pca(data));
    race(work, ours, "ml-pca", await time(() => new PCA(data)), 2);

    const { stdout } = await execa(python(), [SKLEARN], {
      input: JSON.stringify(data),
      env: ONE_THREAD,
    });
    const { auto, full }: { auto: number; full: number } = JSON.parse(stdout);
    race(work, ours, "scikit-learn, one thread", auto);
    race(work, ours, "scikit-learn's full SVD, one thread", full);
  }
}

/** How soon an iteration converges depends on the spectrum. Pure noise is its worst case. */
async function truncated(): Promise<void> {
  const spectra = { "variances 1/j": (j: number) => (1 + j) ** -0.5, "pure noise": () => 1 };
  for (const [spectrum, spread] of Object.entries(spectra)) {
    const data = table(5000, 1000, spread);
    const full = await time(() => pca(data));
    for (const method of ["deflation", "randomized"] as const) {
      const work = `pca by ${method}, k = 10 of 5000×1000, ${spectrum}`;
      race(work, await time(() => pca(data, { k: 10, method })), "our full fit", full, 3);
    }
  }
}

async function at50Digits(): Promise<void> {
  const math = create(all, { number: "BigNumber", precision: 50 });
  const byMathjs = (X: BigNumber[][]): unknown => {
    const mean = math.mean(X, 0) as unknown as BigNumber[];
    const centred = X.map((row) => math.subtract(row, mean));
    const products = math.multiply(math.transpose(centred), centred);
    const covariance = math.divide(products, math.bignumber(X.length - 1)) as BigNumber[][];
    return math.eigs(covariance, { precision: math.bignumber("1e-48") });
  };

  // prettier-ignore
  for (const [n, d] of [[30, 6], [150, 4], [200, 20]]) {
    const X = table(n, d).map((row) => row.map((cell) => math.bignumber(cell)));
    const ours = await time(() => pca(X, { digits: 50 }));
const theirs = await time(() => byMathjs(X));
race(`pca, ${n}×${d}, 50 digits`, ours, "mathjs: covariance and eigs", theirs, 1);
  }
}
