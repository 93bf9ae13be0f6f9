/** Kernel PCA with another kernel, or with its matrix centred wrongly. */
import type { Kernel } from "../../../core/features.js";
import { where, wrongStep, type Hypothesis, type Wording } from "../hypothesis.js";
import { average, less, meansOf, plus } from "../retrace/cells.js";
import { centredOn, squaredDistance } from "../retrace/kernel.js";
import { SOUND, type Retraced } from "../retrace/steps.js";
import type { Changes } from "../retrace/trace.js";
import type { Symptom } from "../symptom.js";

/** Each of these solves an n×n eigenproblem. */
const MOST_ROWS = 130;

/** Another matrix has other eigenvalues, so it explains a later part only beside wrong variances. */
function ofKernel(changes: Changes, wording: Wording): Hypothesis {
  const isOfNewRows = Object.keys(changes).every((step) => step === "newK");
  const applies = (symptom: Symptom): boolean =>
    Boolean(symptom.evidence.options.kernel) &&
    symptom.evidence.n <= MOST_ROWS &&
    (isOfNewRows || [symptom, ...symptom.upstream].some(({ part }) => part === "variances"));
  return where(applies, wrongStep(changes, wording));
}

const FORMULAS = "The kernels are x·y, exp(−γ‖x − y‖²) and (γ·x·y + coef0)^degree.";

const parameter = (
  cause: string,
  other: (asked: Kernel, known: Retraced) => Partial<Kernel>,
): Hypothesis =>
  ofKernel(
    { kernel: (known) => ({ ...SOUND.kernel(known), ...other(SOUND.kernel(known), known) }) },
    {
      id: "wrong-kernel",
      cause: `The kernel is not the one asked for: ${cause}.`,
      remedy: FORMULAS,
    },
  );

export const kernel: Hypothesis[] = [
  ofKernel(
    { K: ({ rawK }) => rawK, newK: ({ rawNewK }) => rawNewK },
    {
      id: "kernel-not-centred",
      cause: "The kernel matrix is not centred.",
      remedy: "Subtract its row means and its column means, and add back its grand mean.",
    },
  ),
  ...[1, -1, -2].map((share) =>
    ofKernel(
      {
        K: (known) =>
          plus(SOUND.K(known), Array(known.n).fill(share * average(meansOf(known.rawK)))),
      },
      {
        id: "kernel-not-centred",
        cause:
          "The kernel matrix is centred wrongly: its grand mean is not added back exactly once.",
        remedy: "Subtract its row means and its column means, and add back its grand mean.",
      },
    ),
  ),
  ofKernel(
    { newK: ({ rawNewK }) => rawNewK },
    {
      id: "scores-not-centred",
      cause: "The kernel of new rows is not centred.",
      remedy: "Take the training kernel's column means off it, and then each row's own mean.",
    },
  ),
  ofKernel(
    { newK: ({ rawNewK }) => centredOn(rawNewK, rawNewK) },
    {
      id: "new-data-own-mean",
      cause:
        "The kernel of new rows is centred on its own column means, not on the training kernel's.",
      remedy: "Store the column means of the training kernel, and subtract those.",
    },
  ),
  parameter("γ is taken to be 1", () => ({ gamma: 1 })),
  parameter("γ is taken to be 1/d", (_, { d }) => ({ gamma: 1 / d })),
  parameter("γ is halved", ({ gamma }) => ({ gamma: gamma / 2 })),
  parameter("γ is doubled", ({ gamma }) => ({ gamma: 2 * gamma })),
  parameter("γ is squared", ({ gamma }) => ({ gamma: gamma * gamma })),
  parameter("γ divides, and does not multiply", ({ gamma }) => ({ gamma: 1 / gamma })),
  parameter("γ is read as the width σ of exp(−‖x − y‖²/2σ²)", ({ gamma }) => ({
    gamma: 0.5 / gamma ** 2,
  })),
  parameter("γ multiplies coef0 too", ({ gamma, coef0 }) => ({ coef0: gamma * coef0 })),
  ...[0, 1].map((coef0) => parameter(`coef0 is taken to be ${coef0}`, () => ({ coef0 }))),
  ...[2, 3].map((degree) => parameter(`the degree is taken to be ${degree}`, () => ({ degree }))),
  ...[1, -1].map((slip) =>
    parameter("the degree is off by one", ({ degree }) => ({ degree: degree + slip })),
  ),
  parameter("it is the linear one", () => ({ type: "linear" })),
  ofKernel(
    {
      similarity: (known) =>
        known.kernel.type === "rbf"
          ? (x, y) => Math.exp(-known.kernel.gamma * Math.sqrt(squaredDistance(x, y)))
          : SOUND.similarity(known),
    },
    {
      id: "wrong-kernel",
      cause: "The RBF kernel uses the distance, not its square.",
      remedy: FORMULAS,
    },
  ),
  ofKernel(
    {
      rows: (known) => less(SOUND.rows(known), meansOf(SOUND.rows(known))),
      newRows: (known) => less(SOUND.newRows(known), meansOf(SOUND.rows(known))),
    },
    {
      id: "wrong-kernel",
      cause: "The rows are centred before the kernel sees them, which changes a polynomial kernel.",
      remedy: "Give the kernel the rows as they are, and centre its matrix.",
    },
  ),
];
