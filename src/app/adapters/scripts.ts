/** The calls that the adapters of JavaScript libraries make, as source for a reproducer. */
import type { Request } from "../../core/contract.js";
import type { Script } from "../../core/script.js";

export const mlPca =
  (method: string) =>
  ({ k, options: { scale = false } }: Request): Script => {
    const project = (rows: string): string =>
      `model.predict(${rows}, { nComponents: ${k} }).to2DArray()`;
    const padded = `${project("Y")}.map((row) => model.getEigenvalues().map((_, j) => row[j] ?? 0))`;
    return {
      language: "js",
      imports: ['import { PCA } from "ml-pca";'],
      steps: [
        `const model = new PCA(X, { method: "${method}", scale: ${scale}, nCompNIPALS: ${k} });`,
      ],
      fields: {
        components: `model.getLoadings().to2DArray().slice(0, ${k})`,
        variances: `model.getEigenvalues().slice(0, ${k})`,
        varianceRatios: `model.getExplainedVariance().slice(0, ${k})`,
        mean: "model.toJSON().means",
        scale: "model.toJSON().stdevs",
        scores: project("X"),
        newScores: project("Y"),
        reconstruction: `model.invert(${padded}).to2DArray()`,
      },
    };
  };

export const pcaJs = ({ k }: Request): Script => ({
  language: "js",
  imports: ['import PCA from "pca-js";'],
  steps: ["const pairs = PCA.getEigenVectors(X);", `const kept = pairs.slice(0, ${k});`],
  fields: {
    components: "kept.map((pair) => pair.eigenvector)",
    variances: "kept.map((pair) => pair.eigenvalue)",
    varianceRatios: "kept.map((pair) => PCA.computePercentageExplained(pairs, pair))",
    mean: "PCA.computeAdjustedData(X, ...kept).avgData[0].map((x) => -x)",
    scores: "PCA.transpose(PCA.computeAdjustedData(X, ...kept).adjustedData)",
  },
});

export const druid = ({ k }: Request): Script => ({
  language: "js",
  imports: ['import { PCA } from "@saehrimnir/druidjs";'],
  steps: [`const model = new PCA(X, { d: ${k} });`],
  fields: {
    components: "model.principal_components().transpose().to2dArray()",
    scores: "model.transform()",
  },
});
