/** Right axes, with a step missing or misplaced on the way to the scores or back. */
import { centred, shifted, signsTowards } from "../../spec/notation/algebra.js";
import type { Matrix } from "../../spec/notation/matrix.js";
import { add, divide, multiply, type Real } from "../../spec/notation/real.js";
import type { Evidence } from "../../spec/evidence.js";
import { predicts, whereReadable, type Hypothesis, type Wording } from "./hypothesis.js";

const FOLLOWING_SCORES = {
  scores: ["scores", "uncorrelated-scores", "residual-orthogonality"],
  newScores: ["new-data", "residual-orthogonality", "reconstruction"],
};

type ScoreField = keyof typeof FOLLOWING_SCORES;

/** One of the fields holds what `predict` makes of the rows and the scores that were returned. */
const scoresAre = (
  id: string,
  fields: ScoreField[],
  predict: (rows: Matrix, evidence: Evidence, returned: Matrix) => Matrix,
  wording: Wording,
): Hypothesis => ({
  id,
  explains: (failure, laws) =>
    fields.flatMap((field) =>
      whereReadable((evidence) => {
        const { Θ, reply, scoreBound } = evidence;
        const returned = reply[field];
        if (!returned) return false;
        const rows = field === "scores" ? evidence.X : evidence.Y;
        return predicts(predict(rows, evidence, returned), returned, rows.times(Θ), scoreBound);
      }, FOLLOWING_SCORES[field])(failure, laws),
    ),
  wording,
});

/** The reconstruction is `rebuild` of each cell of the projection, in the data's own units. */
const inverseIs = (
  cause: string,
  rebuild: (cell: Real, mean: Real, scale: Real) => Real,
  stillWhitened: boolean = false,
): Hypothesis => ({
  id: "inverse-skips-step",
  explains: whereReadable(
    (evidence) => {
      const { problem, answer, reply, Y, Θ, bounds } = evidence;
      const { mean, scale } = problem.truth;
      const Z = Y.times(Θ);
      const scores = stillWhitened ? evidence.conversion("newScores").toSubject(Z) : Z;
      const own =
        answer.fields.scale?.length === problem.d && evidence.has("scale")
          ? answer.fields.scale
          : scale;
      // The subject's scaled units may be those of the divisor n.
      const projection = scores
        .times(Θ.T)
        .map((x, _, j) => (stillWhitened ? x : divide(multiply(x, scale[j]), own[j])));
      const rebuilt = projection.map((x, _, j) => rebuild(x, mean[j], own[j]));
      const predicted = evidence.conversion("reconstruction").toLaws(rebuilt);
      return (
        reply.reconstruction !== undefined &&
        predicts(predicted, reply.reconstruction, Z.times(Θ.T), bounds.cell)
      );
    },
    ["reconstruction"],
  ),
  wording: {
    cause,
    remedy:
      "Undo each step in reverse: whitening, then the projection, then the scale, then the mean.",
  },
});

/** Each column of the true scores, turned to agree with the one returned. */
const signedAs = (rows: Matrix, { Θ }: Evidence, returned: Matrix): Matrix =>
  rows.times(Θ).times(signsTowards(rows.times(Θ), returned));

export const projectionHypotheses: Hypothesis[] = [
  scoresAre("sign-mismatch", ["scores", "newScores"], signedAs, {
    cause: "Scores and components disagree in sign.",
    remedy: "Where an axis is flipped, flip its scores too; or compute scores from the final axes.",
  }),
  scoresAre("new-data-own-mean", ["newScores"], (rows, { Θ }) => centred(rows).times(Θ), {
    cause: "New data is centred on its own mean, not on the training mean.",
    remedy: "Store the mean when fitting, and subtract that one when projecting.",
  }),
  scoresAre(
    "scores-not-centred",
    ["scores", "newScores"],
    (rows, { Θ, problem: { μ } }) => shifted(rows, μ).times(Θ),
    {
      cause: "Rows are projected without the mean being subtracted, so the scores are not centred.",
      remedy:
        "Subtract the training mean first; or declare `scoresCentered: false` if that is by design.",
    },
  ),
  scoresAre(
    "option-ignored",
    ["scores", "newScores"],
    (rows, { Θ, problem: { truth } }) =>
      rows.map((x, _, j) => multiply(x, truth.scale[j])).times(Θ),
    {
      cause: "The option `scale` is ignored when projecting: rows are centred, but not scaled.",
      remedy: "Divide by the training standard deviations before multiplying by the components.",
    },
  ),
  scoresAre(
    "whitened-unasked",
    ["scores", "newScores"],
    (rows, { Θ, trueλ, n }) => {
      const [σ] = trueλ.times(n - 1).sqrt().cells;
      return rows.times(Θ).map((z, _, j) => divide(z, σ[j]));
    },
    {
      cause: "The scores are the left singular vectors U, of unit length, and not UΣ.",
      remedy: "Multiply each column by its singular value.",
    },
  ),
  inverseIs("A step is missing from the inverse: the mean is not added back.", (x, _, s) =>
    multiply(x, s),
  ),
  inverseIs("A step is missing from the inverse: the scaling is not undone.", (x, m) => add(x, m)),
  inverseIs(
    "A step is missing from the inverse: the whitening is not undone.",
    (x, m, s) => add(multiply(x, s), m),
    true,
  ),
  inverseIs(
    "Two steps are missing from the inverse: neither scale nor mean is put back.",
    (x) => x,
  ),
  inverseIs("The inverse adds the mean back before it undoes the scaling.", (x, m, s) =>
    multiply(add(x, m), s),
  ),
];
