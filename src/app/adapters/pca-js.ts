import type PcaJs from "pca-js";
import { defineSubject } from "../../core/contract.js";
import { loadPeer } from "./peer.js";

const { library, version } = loadPeer<typeof PcaJs>("pca-js");

// No new scores: `computeAdjustedData` centres whatever it is given, so it suits the training rows only.
export default defineSubject({
  name: "pca-js",
  version,
  fit({ data, k }) {
    const pairs = library.getEigenVectors(data);
    const kept = pairs.slice(0, k);
    const { adjustedData, avgData } = library.computeAdjustedData(data, ...kept);
    return {
      components: kept.map((pair) => pair.eigenvector),
      variances: kept.map((pair) => pair.eigenvalue),
      varianceRatios: kept.map((pair) => library.computePercentageExplained(pairs, pair)),
      // Every row of `avgData` is the negated mean, and `adjustedData` has a row for each axis.
      mean: avgData[0].map((x) => -x),
      scores: data.map((_, i) => adjustedData.map((axis) => axis[i])),
    };
  },
});
