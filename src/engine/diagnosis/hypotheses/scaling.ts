/** The columns are divided by the wrong numbers, or at the wrong time. */
import { where, type Hypothesis } from "../hypothesis.js";
import { average, columnsOf, less, over, total } from "../retrace/cells.js";
import { SOUND } from "../retrace/steps.js";
import { inBatches, least, most, otherData, type OfColumn } from "./other-data.js";

function deviation(cells: number[], divisor: number): number {
  const centre = average(cells);
  return Math.sqrt(total(cells.map((x) => (x - centre) ** 2)) / divisor);
}

const SCALE_REMEDY = "Divide each centred column by its standard deviation.";

const scaleIs = (what: string, of: OfColumn): Hypothesis =>
  otherData(
    {
      scale: (known) =>
        columnsOf(known.rows).map((cells) => (known.options.scale && of(cells, known)) || 1),
    },
    {
      id: "wrong-scale",
      cause: `Under \`scale\`, what stands for a column's standard deviation is ${what}.`,
      remedy: SCALE_REMEDY,
    },
  );

const ownDeviation: OfColumn = (x, { scaleDivisor }) =>
  deviation(x, scaleDivisor === "n" ? x.length : x.length - 1);

export const scaling: Hypothesis[] = [
  otherData(
    { scale: (known) => columnsOf(known.rows).map((x) => ownDeviation(x, known) || 1) },
    {
      id: "scaled-unasked",
      cause: "The columns are scaled unasked: this is the PCA of the correlation matrix.",
      remedy: "Divide by the standard deviations only when `options.scale` is true.",
    },
  ),
  otherData(
    { scale: ({ d }) => Array(d).fill(1) },
    {
      id: "option-ignored",
      cause: "The option `scale` is ignored: this is the PCA of the unscaled data.",
      remedy: SCALE_REMEDY,
    },
  ),
  otherData(
    { scaleDivisor: (known) => (SOUND.scaleDivisor(known) === "n" ? "n-1" : "n") },
    {
      id: "wrong-factor",
      cause: "Wrong divisor: the standard deviations of `scale` mix up n and n − 1.",
      remedy: "Scale the data by, and return, standard deviations with one divisor throughout.",
    },
  ),
  scaleIs("its variance", (x, known) => ownDeviation(x, known) ** 2),
  scaleIs("the square root of that", (x, known) => Math.sqrt(ownDeviation(x, known))),
  scaleIs("the root of its sum of squares, with no divisor", (x) => deviation(x, 1)),
  scaleIs("its range", (x) => most(x) - least(x)),
  scaleIs("its largest absolute cell", (x) => most(x.map(Math.abs))),
  scaleIs("its mean absolute deviation", (x) => {
    const centre = average(x);
    return average(x.map((cell) => Math.abs(cell - centre)));
  }),
  ...[1, 0].map((lost) =>
    where(
      ({ evidence }) => evidence.problem.centers,
      scaleIs("its root mean square, with the mean left in", (x) =>
        Math.sqrt(total(x.map((cell) => cell * cell)) / (x.length - lost)),
      ),
    ),
  ),
  scaleIs("that of the first batch alone", (x, known) =>
    ownDeviation(inBatches(x, known)[0], known),
  ),
  scaleIs("that of the last batch alone", (x, known) =>
    ownDeviation(inBatches(x, known).reverse()[0], known),
  ),
  otherData(
    { X: ({ rows, scale, mean }) => less(over(rows, scale), mean) },
    {
      id: "wrong-scale",
      cause: "Under `scale`, the data is divided first, and the unscaled mean is subtracted after.",
      remedy: "Subtract the mean first, and then divide.",
    },
  ),
];
