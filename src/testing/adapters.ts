import { pathToFileURL } from "node:url";
import { packageFile } from "../io/paths.js";

const reference = pathToFileURL(packageFile("dist/src/math/reference/pca.js"));

const withRatiosOver = (name: string, total: string) => `
  import { pca } from "${reference}";
  const sum = (values) => values.reduce((a, b) => a + b);
  export default {
    name: "${name}",
    fit({ data, k }) {
      const { components, variances } = pca(data, { k });
      return { components, variances, varianceRatios: variances.map((v) => v / sum(${total})) };
    },
  };`;

/** A user's adapter files, by name. The wrong one breaks `variance-ratios` and nothing else. */
export const adapters = {
  "sound.mjs": withRatiosOver("sound", "pca(data).variances"),
  "wrong.mjs": withRatiosOver("wrong", "variances"),
  "silent.mjs": "process.exit(1);",
};
