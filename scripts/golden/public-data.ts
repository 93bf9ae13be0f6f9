/** The data sets in golden/data, with the figures that R prints for them. */
import { packageFile } from "../../src/io/paths.js";
import { readTable } from "../../src/io/table/read.js";
import type { Draft } from "./draft.js";

const read = async (name: string): Promise<number[][]> =>
  (await readTable(packageFile("golden", "data", `${name}.csv`))).data;

const iris = await read("iris");
const BY_R = "Figures from prcomp in R 4.5.3.";
const IRIS = `data/iris.csv: Anderson (1935) and Fisher (1936), as in R's datasets. ${BY_R}`;

export const publicData: Draft[] = [
  {
    id: "iris",
    purpose: "The usual first example: four measurements of 150 flowers, unscaled.",
    source: IRIS,
    input: { data: iris, k: 4, options: {} },
    published: { variances: ["4.228241706", "0.242670748", "0.078209500", "0.023835093"] },
  },
  {
    id: "iris-scaled",
    purpose: "The same through the correlation matrix, for faults in scaling.",
    source: IRIS,
    input: { data: iris, k: 4, options: { scale: true } },
    published: { standardDeviations: ["1.70836115", "0.95604941", "0.38308860", "0.14392650"] },
  },
  {
    id: "usarrests-scaled",
    purpose: "Columns in unlike units, where a PCA that skips scaling finds only the widest one.",
    source: `data/usarrests.csv: McNeil (1977), Interactive Data Analysis, as in R's datasets. ${BY_R}`,
    input: { data: await read("usarrests"), k: 4, options: { scale: true } },
    published: {
      standardDeviations: ["1.57487827", "0.99486941", "0.59712912", "0.41644938"],
      components: [["0.53589947", "0.58318363", "0.27819087", "0.54343209"]],
    },
  },
  {
    id: "hald",
    purpose:
      "Ingredients of cement that nearly add up to a constant, so the last variance is small.",
    source: `data/hald.csv: Woods, Steinour and Starke (1932), through Hald (1952). ${BY_R}`,
    input: { data: await read("hald"), k: 4, options: {} },
    published: { variances: ["517.79687807", "67.49643605", "12.40543005", "0.23715327"] },
  },
];
