import { copyFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import { python } from "../../src/app/adapters/interpreters.js";
import { packageFile } from "../../src/io/paths.js";
import type { MutatedLibrary } from "./library.js";

const script = (file: string): string => packageFile("scripts/mutants/python", file);

export const sklearn: MutatedLibrary = {
  name: "scikit-learn",
  subjects: ["sklearn", "sklearn:arpack", "sklearn:randomized", "sklearn:float32", "sklearn:full"],
  edits: async () => JSON.parse((await execa(python(), ["-B", script("edits.py")])).stdout),
  plant(folder, changed) {
    copyFileSync(script("sitecustomize.py"), join(folder, "sitecustomize.py"));
    if (changed) writeFileSync(join(folder, basename(changed.file)), changed.source);
    return { cwd: folder, env: { PYTHONPATH: folder, OMP_NUM_THREADS: "1" } };
  },
  probe: [python(), "-B", script("probe.py")],
  ownTests: [
    python(),
    "-B",
    "-m",
    "pytest",
    "-xq",
    "-p",
    "no:cacheprovider",
    "--pyargs",
    "sklearn.decomposition.tests.test_pca",
  ],
};
