import type * as Druid from "@saehrimnir/druidjs";
import { defineSubject } from "../../core/contract.js";
import { loadPeer } from "./peer.js";

const { library, version } = loadPeer<typeof Druid>("@saehrimnir/druidjs");

export default defineSubject({
  name: "druidjs",
  version,
  scoresCentered: false,
  // It stops when the axes move by less than 1e-4, or after 100 rounds: 0.8¹⁰⁰ is 2e-10.
  tolerance: 1e-3,
  limits: { minGap: 0.2 },
  fit({ data, k }) {
    const model = new library.PCA(data, { d: k });
    return {
      components: model.principal_components().transpose().to2dArray(),
      scores: model.transform(),
    };
  },
});
