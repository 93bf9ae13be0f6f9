/** Results as scikit-learn, pandas, NumPy and R really write them. */
import { cpSync } from "node:fs";
import { execa } from "execa";
import { expect, test } from "vitest";
import { python, rscript } from "../../app/adapters/interpreters.js";
import { pcacheck, scratchFolder } from "../../testing/command.js";

async function exported(interpreter: string, file: string, script: string) {
  const cwd = scratchFolder({ [file]: script });
  cpSync("golden/data", cwd, { recursive: true });
  await execa(interpreter, [file], { cwd });
  return async (args: string) => {
    const { stdout, stderr } = await pcacheck(["verify", ...args.split(" "), "--json"], { cwd });
    expect(stderr).toBe("");
    return JSON.parse(stdout);
  };
}

const PYTHON = `
import json, numpy as np, pandas as pd
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

def dump(model, path):
    fields = ["components_", "explained_variance_", "explained_variance_ratio_", "singular_values_", "mean_"]
    json.dump({name: getattr(model, name).tolist() for name in fields}, open(path, "w"))

iris = pd.read_csv("iris.csv").iloc[:, :4]
model = PCA().fit(iris)
dump(model, "plain.json")
pd.DataFrame(model.components_).to_csv("indexed.csv")
pd.DataFrame(model.components_).to_csv("numbered.csv", index=False)
pd.DataFrame(model.components_.T * model.explained_variance_**0.5, index=iris.columns).to_csv("loadings.csv")
pd.Series(model.explained_variance_).to_csv("series.csv", index=False)
np.savetxt("short.txt", model.components_, fmt="%.4f")
np.savetxt("variances.txt", model.explained_variance_, fmt="%.4f")
np.save("fortran.npy", np.asfortranarray(iris.values))
np.save("components.npy", model.components_.T)
dump(PCA(2).fit(StandardScaler().fit_transform(iris)), "scaled.json")

np.save("single.npy", iris.values.astype("float32"))
dump(PCA().fit(np.load("single.npy")), "single.json")

rng = np.random.default_rng(0)
np.save("wide.npy", rng.integers(0, 9, (6, 20)))
values, vectors = np.linalg.eigh(np.cov(np.load("wide.npy").T))
json.dump({"eigenvalues": values[::-1].tolist(), "eigenvectors": vectors[:, ::-1].tolist()}, open("eigh.json", "w"))

np.savetxt("offset.txt", rng.normal(size=(200, 3)) * [3, 2, 1] + 1e8)
dump(PCA().fit(np.loadtxt("offset.txt")), "default.json")
dump(PCA(svd_solver="full").fit(np.loadtxt("offset.txt")), "full.json")
`;

test("scikit-learn's results verify, but for its default on offset data", async () => {
  const verify = await exported(python(), "export.py", PYTHON);
  for (const args of [
    "iris.csv plain.json",
    "iris.csv indexed.csv --variances series.csv",
    "iris.csv numbered.csv",
    "iris.csv loadings.csv",
    "iris.csv short.txt --variances variances.txt",
    "fortran.npy components.npy",
    "single.npy single.json --precision float32",
    "wide.npy eigh.json",
    "offset.txt full.json",
  ]) {
    expect((await verify(args)).verdict, args).toBe("conforms");
  }
  expect(await verify("iris.csv scaled.json")).toMatchObject({
    verdict: "conforms",
    conventions: { divisor: "n-1", scaleDivisor: "n" },
  });
  const { verdict, failures } = await verify("offset.txt default.json");
  expect(verdict).toBe("fails");
  // Only an experiment shows cancellation, and a stored result allows none.
  expect(failures[0].diagnosis).toBeNull();
});

const R = `
arrests <- read.csv("usarrests.csv", row.names = 1)
p <- prcomp(arrests, scale. = TRUE, rank. = 2)
write.csv(p$rotation, "rotation.csv")
write.csv(p$sdev, "sdev.csv")
write.csv2(p$x, "scores.csv")
write(jsonlite::toJSON(unclass(p)), "short.json")
writeLines(capture.output(print(prcomp(arrests)$rotation)), "printed.txt")
q <- princomp(arrests)
write.table(unclass(q$loadings), "loadings.txt")
write.csv(q$sdev, "princomp.csv")
q <- princomp(arrests, cor = TRUE)
q$loadings <- unclass(q$loadings)
write(jsonlite::toJSON(q[c("sdev", "loadings", "center", "scale", "scores")], digits = I(17)), "cor.json")
`;

test("prcomp's and princomp's results verify", async () => {
  const verify = await exported(rscript(), "export.R", R);
  for (const [args, divisor, scaleDivisor] of [
    ["rotation.csv --variances sdev.csv --scores scores.csv", "n-1", "n-1"],
    ["short.json", "n-1", "n-1"],
    ["printed.txt", null, null],
    ["loadings.txt --variances princomp.csv", "n", null],
    ["cor.json", "n", "n"],
  ]) {
    expect(await verify(`usarrests.csv ${args}`), String(args)).toMatchObject({
      verdict: "conforms",
      conventions: { divisor, scaleDivisor },
    });
  }
});
