/** The wrong point is subtracted, or none. */
import { Matrix } from "../../../spec/notation/matrix.js";
import { where, type Hypothesis, type Wording } from "../hypothesis.js";
import { average, columnsOf, less, meansOf, over, cellsOf, total } from "../retrace/cells.js";
import { ownMean, SOUND } from "../retrace/steps.js";
import { inBatches, least, median, most, otherData, type OfColumn } from "./other-data.js";

const meanIs = (what: string, of: OfColumn, id: Wording["id"] = "wrong-mean"): Hypothesis =>
  otherData(
    { mean: (known) => columnsOf(known.rows).map((cells) => of(cells, known)) },
    {
      id,
      cause: `The mean is wrong: in its place is ${what}.`,
      remedy:
        "Add up every cell of the column in full precision, and divide by the number of rows.",
    },
  );

export const centring: Hypothesis[] = [
  otherData(
    { mean: ({ d }) => Array(d).fill(0) },
    {
      id: "not-centred",
      cause: "The data is not centred: it is analysed about the origin, not about its mean.",
      remedy: "Subtract each column's mean first.",
      unless: { centers: false },
    },
    Infinity,
  ),
  otherData(
    { X: ({ rows, scale }) => over(rows, scale) },
    {
      id: "not-centred",
      cause: "The data is not centred: it is analysed about the origin, not about its mean.",
      remedy: "Subtract each column's mean first.",
    },
  ),
  where(
    ({ evidence: { problem, options } }) => !problem.setting.centers && !options.mean,
    otherData(
      { mean: ownMean },
      {
        id: "centred-unasked",
        cause: "The data is centred, although the subject declares `centers: false`.",
        remedy: "Leave the mean in.",
        unless: { centers: true },
      },
    ),
  ),
  ...[true, false].map((alone) => {
    const rowsCentred = (A: Matrix): Matrix => less(A.T, meansOf(A.T)).T;
    return otherData(
      alone
        ? { centred: ({ rows }) => rowsCentred(rows) }
        : { rows: (known) => rowsCentred(SOUND.rows(known)) },
      {
        id: "rows-centred",
        cause: "The rows are centred: each row has its own mean subtracted.",
        remedy: "Take the mean of each column, over the rows, and subtract only that.",
      },
    );
  }),
  meanIs("one mean of all the cells", (_, { rows }) => average(meansOf(rows)), "not-centred"),
  ...([0, -1] as const).map((at) =>
    otherData(
      { mean: (known) => SOUND.mean(known).with(at, 0) },
      {
        id: "not-centred",
        cause: `The ${at === 0 ? "first" : "last"} column is not centred.`,
        remedy: "Check the bounds of the loop over the columns.",
      },
    ),
  ),
  meanIs("the first row", (x) => x[0]),
  meanIs("the last row", (x) => x[x.length - 1]),
  meanIs("the median", median),
  meanIs("the middle of the range", (x) => (least(x) + most(x)) / 2),
  meanIs("the least cell", least),
  meanIs("the sum", total),
  meanIs("the sum over n − 1", (x) => total(x) / (x.length - 1)),
  meanIs("the sum over n + 1", (x) => total(x) / (x.length + 1)),
  meanIs("the sum over d, the number of columns", (x, { d }) => total(x) / d),
  meanIs("the last row over n", (x) => x[x.length - 1] / x.length),
  meanIs("the sum without the first row, over n", (x) => total(x.slice(1)) / x.length),
  meanIs("the sum without the last row, over n", (x) => total(x.slice(0, -1)) / x.length),
  meanIs("the mean of the cells that are not zero", (x) => average(x.filter(Boolean)) || 0),
  meanIs("the first batch's mean", (x, known) => average(inBatches(x, known)[0])),
  meanIs("the last batch's mean", (x, known) => average(inBatches(x, known).reverse()[0])),
  meanIs("the plain average of the batches' means, whatever their sizes", (x, known) =>
    average(inBatches(x, known).map(average)),
  ),
  meanIs("the mean cut to a whole number", (x) => Math.trunc(average(x))),
  meanIs("the mean rounded to float32", (x) => Math.fround(average(x)), "low-precision"),
  otherData(
    {
      fitted: (known) =>
        new Matrix(
          inBatches(cellsOf(known.X), known)
            .map((rows) => new Matrix(rows))
            .flatMap((batch) => cellsOf(less(batch, meansOf(batch)))),
        ),
    },
    {
      id: "wrong-mean",
      cause: "Each batch is centred on its own mean, so the variance between batches is lost.",
      remedy:
        "When merging a batch, add the term for the distance between its mean and the mean so far.",
    },
  ),
];
