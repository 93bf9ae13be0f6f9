/** At least one hard case for each input family, in closed form where there is one. */
import { mapCells, product } from "../../properties/inputs/tables.js";
import { table, wholeNumbers, withNegatives, type Draft } from "./draft.js";

const CLOSED = "Constructed to have a closed form.";
const SEEDED = "Constructed from seeded whole numbers.";

// prettier-ignore
const FOUR_POINTS = [[1, 2], [3, 1], [3, 5], [5, 4]];
const FOUR_VARIANCES = ["3 + sqrt(17)/3", "3 - sqrt(17)/3"];

/** Perpendicular rows of length 3, none along a coordinate axis. */
// prettier-ignore
const SLANTED = [[1, 2, 2], [2, 1, -2], [2, -2, 1]];
const SLANTED_AXES = SLANTED.map((row) => row.map((x) => `${x}/3`));

/** Six points with the variances 18/5·spread² along the slanted axes. */
const slanted = (spreads: number[]): number[][] =>
  withNegatives(mapCells(SLANTED, (x, i) => x * spreads[i]));

const twoTo = (exponent: number): number => Number(1n << BigInt(exponent));

// prettier-ignore
export const families: Draft[] = [
  {
    id: "unordered-spreads",
    family: "plain",
    purpose: "Unequal means and spreads in no order, with k < d: for unsorted axes, ratios over the kept components, and a new row centred on itself.",
    source: SEEDED,
    input: {
      data: mapCells(wholeNumbers(15, 4, 99, 21), (x, _, j) => (x * [2, 9, 1, 5][j] + [700, -300, 40, 1200][j]) / 100),
      k: 2,
      newData: [[8, -1.5, 0.25, 10]],
      options: {},
    },
  },
  {
    id: "four-points",
    family: "integers",
    purpose: "Small enough to check by hand: for a wrong divisor and for integer division.",
    source: CLOSED,
    input: { data: FOUR_POINTS, k: 2, options: {} },
    closedForm: { mean: ["3", "3"], covariance: [["8/3", "4/3"], ["4/3", "10/3"]], variances: FOUR_VARIANCES },
  },
  {
    id: "vibrating-string",
    family: "integers",
    purpose: "The covariance is the second-difference matrix, so the axes are sine waves: for an eigensolver that is wrong beyond the smallest sizes.",
    source: CLOSED,
    input: { data: withNegatives(table(7, 6, (i, j) => Number(i === j) - Number(i === j + 1))), k: 6, options: {} },
    closedForm: {
      variances: [6, 5, 4, 3, 2, 1].map((m) => `4/13 * (1 - cos(${m} * pi/7))`),
      components: table(6, 6, (i, j) => `sqrt(2/7) * sin(${(6 - i) * (j + 1)} * pi/7)`),
    },
  },
  {
    id: "three-corners",
    family: "tiny",
    purpose: "Three corners of a square. The first axis is perpendicular to the all-ones vector.",
    source: CLOSED,
    input: { data: [[0, 0], [1, 0], [0, 1]], k: 2, options: {} },
    closedForm: { variances: ["1/2", "1/6"], components: [["1/sqrt(2)", "-1/sqrt(2)"], ["1/sqrt(2)", "1/sqrt(2)"]] },
  },
  {
    id: "tall-and-shifted",
    family: "tall",
    purpose: "Twenty rows a column and a mean of a million: for a library that takes a one-pass covariance on tall data only.",
    source: SEEDED,
    input: { data: mapCells(wholeNumbers(60, 3, 20, 22), (x, _, j) => 1e6 + (x * (j + 1)) / 10), k: 3, options: {} },
  },
  {
    id: "simplex",
    family: "square",
    purpose: "The identity matrix as data: four tied variances, and a null axis that only centring makes.",
    source: CLOSED,
    input: { data: table(5, 5, (i, j) => Number(i === j)), k: 5, options: {} },
    closedForm: { variances: ["1/4", "1/4", "1/4", "1/4", "0"], rank: "4" },
  },
  {
    id: "five-by-twelve",
    family: "wide",
    purpose: "More columns than rows, scaled: for a wrong divisor or unnormalised axes in the Gram-matrix branch.",
    source: SEEDED,
    input: { data: mapCells(wholeNumbers(5, 12, 9, 23), (x, _, j) => x * (1 + (j % 4)) + j), k: 4, options: { scale: true } },
    closedForm: { rank: "4" },
  },
  {
    id: "billion-and-digits",
    family: "one-column",
    purpose: "One column, 1e9 + 0…9: a one-pass variance loses every digit.",
    source: CLOSED,
    input: { data: table(10, 1, (i) => 1e9 + i), k: 1, options: {} },
    closedForm: { mean: ["10^9 + 9/2"], variances: ["55/6"], components: [["1"]] },
  },
  {
    id: "two-points",
    family: "two-rows",
    purpose: "The fewest rows. The divisors n and n − 1 differ by a factor of two, and the axis joins the points.",
    source: CLOSED,
    input: { data: [[1, 5, -2], [3, 8, 4]], k: 1, options: {} },
    closedForm: { variances: ["49/2", "0"], components: [["2/7", "3/7", "6/7"]] },
  },
  {
    id: "flat-spectrum",
    family: "large",
    purpose: "One row more than a power of two, and close variances: for a dropped last block and a solver that stops early.",
    source: SEEDED,
    input: { data: mapCells(wholeNumbers(513, 17, 4, 24), (x) => x + 4), k: 3, options: {} },
  },
  {
    id: "points-on-a-line",
    family: "low-rank",
    purpose: "Rank 1 with every axis asked for: the null axes must be finite and perpendicular, not repeats of the first.",
    source: CLOSED,
    input: { data: product([[1, 0], [1, 1], [1, 2], [1, 5]], [[4, -1, 7], [1, 2, 2]]), k: 3, options: {} },
    closedForm: { variances: ["42", "0", "0"], components: SLANTED_AXES.slice(0, 1) },
  },
  {
    id: "constant-tenth",
    family: "constant-column",
    purpose: "A column of 0.1, whose computed mean is inexact. Scaling must not blow that rounding up into a variance. An error is right too.",
    source: CLOSED,
    input: { data: [[0.1, 1], [0.1, 2], [0.1, 4]], k: 2, options: { scale: true } },
    closedForm: { variances: ["1", "0"], components: [["0", "1"], ["1", "0"]] },
  },
  {
    id: "repeated-rows-and-column",
    family: "duplicates",
    purpose: "Two distinct rows, one of them repeated, and a repeated column: for NaN from a zero pivot.",
    source: CLOSED,
    input: { data: [[2, 1, 2], [3, 3, 3], [3, 3, 3]], k: 3, options: {} },
    closedForm: { variances: ["2", "0", "0"], components: [["1/sqrt(6)", "2/sqrt(6)", "1/sqrt(6)"]] },
  },
  {
    id: "identical-rows",
    family: "duplicates",
    purpose: "No variance at all: for a division by the total variance, and for an iteration that never ends.",
    source: CLOSED,
    input: { data: table(3, 2, (_, j) => [0.1, 7][j]), k: 2, options: {} },
    closedForm: { variances: ["0", "0"], rank: "0" },
  },
  {
    id: "exact-tie",
    family: "ties",
    purpose: "The first two variances are equal, so only their plane is determined. The axes must still be perpendicular.",
    source: CLOSED,
    input: { data: slanted([2, 2, 1]), k: 3, options: {} },
    closedForm: { variances: ["72/5", "72/5", "18/5"] },
  },
  {
    id: "near-tie",
    family: "ties",
    purpose: "The first two variances differ in the ninth digit: power iteration does not separate them.",
    source: CLOSED,
    input: { data: slanted([1 + 1 / twoTo(30), 1, 0.5]), k: 3, options: {} },
    closedForm: { variances: ["18/5 * (1 + 2^-30)^2", "18/5", "9/10"], components: SLANTED_AXES },
  },
  {
    id: "hidden-first-axis",
    family: "aligned",
    purpose: "The first axis is perpendicular to the first coordinate axis, the all-ones vector and the widest column: the usual starting vectors.",
    source: CLOSED,
    input: { data: withNegatives([[5, 0, 0], [0, 4, -4], [0, 1, 1]]), k: 3, options: {} },
    closedForm: {
      variances: ["64/5", "10", "4/5"],
      components: [["0", "1/sqrt(2)", "-1/sqrt(2)"], ["1", "0", "0"], ["0", "1/sqrt(2)", "1/sqrt(2)"]],
    },
  },
  {
    id: "four-points-far-away",
    family: "offset",
    purpose: "The four points, ten times each and moved by 1e9: for cancellation in a one-pass covariance.",
    source: CLOSED,
    input: { data: table(40, 2, (i, j) => FOUR_POINTS[i % 4][j] + [1e9, -1e9][j]), k: 2, options: {} },
    closedForm: { variances: FOUR_VARIANCES.map((variance) => `10/13 * (${variance})`) },
  },
  {
    id: "four-points-minute",
    family: "units",
    purpose: "The four points times 2^−190, about 6e-58: for an absolute threshold.",
    source: CLOSED,
    input: { data: mapCells(FOUR_POINTS, (x) => x / twoTo(190)), k: 2, options: {} },
    closedForm: { variances: FOUR_VARIANCES.map((variance) => `2^-380 * (${variance})`) },
  },
  {
    id: "four-points-vast",
    family: "units",
    purpose: "The four points times 2^190, about 2e57: for float32 inside, and for an absolute tolerance that is never met.",
    source: CLOSED,
    input: { data: mapCells(FOUR_POINTS, (x) => x * twoTo(190)), k: 2, options: {} },
    closedForm: { variances: FOUR_VARIANCES.map((variance) => `2^380 * (${variance})`) },
  },
  {
    id: "six-decades",
    family: "graded",
    purpose: "Column scales from 0.001 to 1000, in no order: the small variances show how many digits a method keeps.",
    source: SEEDED,
    input: { data: mapCells(wholeNumbers(12, 4, 99, 25), (x, _, j) => x / [1e3, 0.1, 1e5, 10][j]), k: 4, options: {} },
  },
  {
    id: "condition-trillion",
    family: "ill-conditioned",
    purpose: "Covariance condition 2^40, about 1e12, along slanted axes. An SVD keeps about ten digits of the last variance, a covariance route about four.",
    source: CLOSED,
    input: { data: slanted([1, 1 / twoTo(10), 1 / twoTo(20)]), k: 3, options: {} },
    closedForm: { variances: ["18/5", "18/5 * 2^-20", "18/5 * 2^-40"], components: SLANTED_AXES },
  },
  {
    id: "missing-cell",
    family: "non-finite",
    purpose: "The four points and a row with a missing cell: for a library that reads it as zero.",
    source: CLOSED,
    input: { data: FOUR_POINTS, k: 2, options: {} },
    incompleteRows: [[null, 9]],
    closedForm: { variances: FOUR_VARIANCES },
  },
  {
    id: "one-wild-cell",
    family: "outliers",
    purpose: "Sixty-three zeros and one 1,000, nearly eight standard deviations out: for a library that clips.",
    source: CLOSED,
    input: { data: table(64, 1, (i) => (i === 20 ? 1000 : 0)), k: 1, options: {} },
    closedForm: { mean: ["1000/64"], variances: ["1000^2/64"] },
  },
  {
    id: "one-hot-rows",
    family: "sparse",
    purpose: "Eight categories, twice each: for a library that leaves sparse data uncentred.",
    source: CLOSED,
    input: { data: table(16, 8, (i, j) => Number(j === i % 8)), k: 7, options: {} },
    closedForm: { variances: ["2/15", "2/15", "2/15", "2/15", "2/15", "2/15", "2/15", "0"], rank: "7" },
  },
  {
    id: "sparse-and-far",
    family: "crossed",
    purpose: "The four points 64 times, moved by 1e9, beside two columns of zeros: for a sparse path that takes the one-pass formula.",
    source: CLOSED,
    input: { data: table(256, 4, (i, j) => (j < 2 ? FOUR_POINTS[i % 4][j] + 1e9 : 0)), k: 2, options: {} },
    closedForm: { variances: [...FOUR_VARIANCES.map((variance) => `(${variance}) * 192/255`), "0", "0"], rank: "2" },
  },
  {
    id: "sorted-by-group",
    family: "lifelike",
    purpose: "Six hundred zeros, and then six hundred ones: for a library that looks only at the first rows, or counts in bytes.",
    source: CLOSED,
    input: { data: table(1200, 1, (i) => Number(i >= 600)), k: 1, options: {} },
    closedForm: { mean: ["1/2"], variances: ["300/1199"] },
  },
  {
    id: "one-whole-block",
    family: "blocks",
    purpose: "0 to 255 in one column: for a blocked loop that slips when there is no remainder.",
    source: CLOSED,
    input: { data: table(256, 1, (i) => i), k: 1, options: {} },
    closedForm: { mean: ["255/2"], variances: ["256*257/12"] },
  },
];
