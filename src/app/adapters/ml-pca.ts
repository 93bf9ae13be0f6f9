import type * as MlPca from "ml-pca";
import type { Description, Subject } from "../../core/contract.js";
import { loadPeer } from "./peer.js";

const { library, version } = loadPeer<typeof MlPca>("ml-pca");

const subject = (method: MlPca.PCAOptions["method"], description: Description): Subject => ({
  ...description,
  version,
  features: ["scale"],
  fit({ data, k, newData, options: { scale = false } }) {
    const model = new library.PCA(data, { method, scale, nCompNIPALS: k });
    const axes = model.getLoadings().to2DArray();
    const project = (rows: number[][]): number[][] =>
      model.predict(rows, { nComponents: k }).to2DArray();
    const newScores = project(newData);
    // `invert` takes a score for every axis, and a dropped axis scores zero.
    const padded = newScores.map((row) => axes.map((_, j) => row[j] ?? 0));
    const { means, stdevs } = model.toJSON();
    return {
      components: axes.slice(0, k),
      variances: model.getEigenvalues().slice(0, k),
      varianceRatios: model.getExplainedVariance().slice(0, k),
      mean: means ?? undefined,
      scale: stdevs ?? undefined,
      scores: project(data),
      newScores,
      reconstruction: model.invert(padded as never).to2DArray(),
    };
  },
});

export const svd = subject("SVD", { name: "ml-pca" });

export const covariance = subject("covarianceMatrix", { name: "ml-pca:covariance" });

// It stops when the scores move by less than 1e-5, or after 1,000 rounds.
export const nipals = subject("NIPALS", {
  name: "ml-pca:nipals",
  tolerance: 1e-3,
  limits: { minGap: 0.1 },
});
