/** `fit` and `verify` as whole processes on CSV files, beside pandas and scikit-learn. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { python } from "../../../src/app/adapters/interpreters.js";
import { gaussian, seededRandom } from "../../../src/math/linalg/index.js";
import { COMMAND, ONE_THREAD, race, time } from "../measure.js";

/** Each process ends by printing its peak memory, in KiB, on stderr. */
const PEAK = `data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))`;
const SKLEARN = `
import resource, sys, pandas
from sklearn.decomposition import PCA
PCA(svd_solver="full").fit(pandas.read_csv(sys.argv[1]).select_dtypes("number"))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)`;
const RIVAL = "pandas and scikit-learn's full SVD, one thread";

type Cost = { ms: number; mib: number };

async function measured(file: string, args: string[], output?: string): Promise<Cost> {
  let mib = 0;
  const ms = await time(async () => {
    const { stderr } = await execa(file, args, {
      env: ONE_THREAD,
      stdout: output ? { file: output } : "ignore",
    });
    mib = Math.max(mib, Number(stderr) / 1024);
  });
  return { ms, mib };
}

const ours = (args: string[], output?: string): Promise<Cost> =>
  measured(process.execPath, ["--import", PEAK, COMMAND, ...args], output);

const theirs = (path: string): Promise<Cost> => measured(python(), ["-c", SKLEARN, path]);

/** Correlated normal columns, written with six decimals. */
function writeTable(path: string, n: number, d: number, labelled: boolean): string {
  const random = seededRandom(1);
  const line = (cell: (j: number) => string, label: string): string =>
    Array.from({ length: d }, (_, j) => cell(j)).join() + (labelled ? `,${label}` : "");
  const rows = Array.from({ length: n }, (_, i) => {
    const common = gaussian(random);
    const cell = (j: number): number =>
      (j % 10) + (j % 3) * common + (1 + (j % 7)) * gaussian(random);
    return line((j) => cell(j).toFixed(6), "abc"[i % 3]);
  });
  writeFileSync(path, `${[line((j) => `x${j}`, "group"), ...rows].join("\n")}\n`);
  return path;
}

export async function races(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pcacheck-"));
  const table = (n: number, d: number, labelled = false): string =>
    writeTable(join(folder, "data.csv"), n, d, labelled);
  const result = join(folder, "result.json");
  try {
    const tall = table(100_000, 100);
    const fit = await ours(["fit", tall, "--json"], result);
    const peer = await theirs(tall);
    race("fit, 100,000×100 CSV", fit.ms, RIVAL, peer.ms, 1);
    race("its peak memory, in MiB", fit.mib, RIVAL, peer.mib);
    race("its peak memory, in MiB", fit.mib, "1 GiB", 1024, 1);
    const verify = await ours(["verify", tall, result]);
    race("verify, 100,000×100 CSV", verify.ms, "three times the fit", 3 * fit.ms, 1);
    const tenth = await ours(["fit", table(10_000, 100), "--json"]);
    race("fit, 100,000×100 CSV", fit.ms, "eleven times a tenth of the rows", 11 * tenth.ms, 1);

    for (const [work, n, d, labelled] of [
      ["fit, 100,000×100 CSV with labels", 100_000, 100, true],
      ["fit, 100×20,000 CSV", 100, 20_000, false],
    ] as const) {
      const path = table(n, d, labelled);
      race(work, (await ours(["fit", path])).ms, RIVAL, (await theirs(path)).ms);
    }
    const wide = join(folder, "data.csv");
    const stored = await ours(["fit", wide, "--json"], result);
    const judged = await ours(["verify", wide, result]);
    race("verify, 100×20,000 CSV", judged.ms, "three times the fit", 3 * stored.ms);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
