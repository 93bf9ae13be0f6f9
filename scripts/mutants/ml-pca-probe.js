// Prints what the ml-pca of the working folder returns for some valid calls. Signs are left out.
import { createRequire } from "node:module";

const { PCA } = createRequire(`${process.cwd()}/`)("ml-pca");
const results = { inside: {}, outside: {} };

function probe(side, call, read) {
  try {
    const value = read();
    results[side][call] = [value.to2DArray?.() ?? value].flat(2).map(Math.abs);
  } catch {
    results[side][call] = "raises";
  }
}

const table = (n, d) =>
  Array.from({ length: n }, (_, i) =>
    Array.from({ length: d }, (_, j) => j + Math.sin((i + 1) * (j + 1) ** 2) / 2 ** j),
  );

for (const X of [table(12, 4), table(3, 5)]) {
  const shape = `${X.length}×${X[0].length}`;
  for (const method of ["SVD", "covarianceMatrix", "NIPALS"]) {
    for (const scale of [false, true]) {
      const fit = () => new PCA(X, { method, scale, nCompNIPALS: 2 });
      const call = `${shape}, ${method}, scale=${scale}`;
      probe("inside", `${call}: getLoadings`, () => fit().getLoadings().to2DArray().slice(0, 2));
      probe("inside", `${call}: getEigenvalues`, () => fit().getEigenvalues().slice(0, 2));
      probe("inside", `${call}: getExplainedVariance`, () =>
        fit().getExplainedVariance().slice(0, 2),
      );
      probe("inside", `${call}: predict`, () => fit().predict(X, { nComponents: 2 }));
      probe("inside", `${call}: invert`, () => fit().invert(fit().predict(X)));
    }
  }

  const constant = X.map((row) => [1, ...row]);
  const others = {
    "the default options": () => new PCA(X).predict(X).getColumn(0),
    "the default count of NIPALS": () => new PCA(X, { method: "NIPALS" }).getEigenvalues(),
    "center: false": () => new PCA(X, { center: false }).predict(X, { nComponents: 2 }),
    isCovarianceMatrix: () => new PCA([[2, 1], [1, 3]], { isCovarianceMatrix: true }).getEigenvalues(), // prettier-ignore
    ignoreZeroVariance: () =>
      new PCA(constant, { scale: true, ignoreZeroVariance: true }).getEigenvalues().slice(0, 2),
    getCumulativeVariance: () => new PCA(X).getCumulativeVariance(),
    getStandardDeviations: () => new PCA(X).getStandardDeviations().slice(0, 2),
    load: () => PCA.load(new PCA(X, { scale: true }).toJSON()).predict(X, { nComponents: 2 }),
  };
  for (const [name, read] of Object.entries(others)) probe("outside", `${name} | ${shape}`, read);
}

console.log(JSON.stringify(results));
