/** True eigenvectors, wrongly laid out, stretched or chosen. */
import { Matrix } from "../../../spec/notation/matrix.js";
import { about, where, wrongStep, type Hypothesis, type Wording } from "../hypothesis.js";
import { columnsOf, lengthsOf, over, cellsOf, unit } from "../retrace/cells.js";
import { scatterAlong, type Retraced } from "../retrace/steps.js";
import { retraced, soundTrace } from "../retrace/trace.js";
import type { Symptom } from "../symptom.js";

const TRANSPOSED: Wording = {
  id: "transposed",
  cause: "The components are transposed: the axes are the columns of the matrix, not its rows.",
  remedy: "Return k rows of length d. Transpose first, and keep the first k afterwards.",
};

/** The cells of `components` in the order in which they came, as so many rows. */
function inRows({ returned }: Retraced, count: number): Matrix {
  const cells = cellsOf(returned("components")).flat();
  const length = cells.length / count;
  return new Matrix(
    Array.from({ length: count }, (_, i) => cells.slice(i * length, (i + 1) * length)),
  );
}

/** The reply is read in another way, and then has another count of components. */
const laidOut = (read: (known: Retraced) => Matrix, wording: Wording): Hypothesis =>
  wrongStep({ Θ: read }, wording);

/** Row i holds entry i of every true axis. The signs of those axes are not known. */
const slicedAcross: Hypothesis = about(["components"], {
  weigh({ evidence }) {
    const [V, axes] = [evidence.returned("components"), evidence.problem.Θ.T].map((A) =>
      A.toNumbers(),
    );
    const isNear = (a: number, b: number): boolean => Math.abs(Math.abs(a) - Math.abs(b)) <= 1e-5;
    const matches = V.map((row, i) => axes.every((θ, j) => isNear(row[j], θ[i])));
    // In the plane, right axes are their own transpose but for signs.
    const isDetermined = axes.length > 2 && evidence.bounds.isClear(leastGap(evidence.problem));
    return !isDetermined ? "possible" : matches.every(Boolean) ? "shown" : "refuted";
  },
  wording: TRANSPOSED,
});

const leastGap = ({ λ, rank }: Symptom["evidence"]["problem"]): number =>
  Math.min(
    ...λ
      .first(rank)
      .toNumbers()[0]
      .map((each, i, all) => each - (all[i + 1] ?? 0)),
  );

const withinRank = (Θ: Matrix, { evidence }: Retraced): Matrix => Θ.first(evidence.problem.rank);

/** Each axis has this length in place of 1. One without variance has been stretched to nothing, and is left out. */
function stretched(lengths: (known: Retraced) => number[], wording: Wording): Hypothesis {
  const hypothesis = wrongStep(
    {
      Θ(known) {
        const right = retraced(soundTrace(known.evidence), { convention: () => known.convention });
        return withinRank(over(known.returned("components").T, lengths(right)), known);
      },
    },
    wording,
  );
  const unstretched = wrongStep(
    { Θ: (known) => withinRank(known.returned("components").T, known) },
    wording,
  );
  return {
    ...hypothesis,
    weigh(symptom) {
      const support = hypothesis.weigh(symptom);
      return support === "shown" && unstretched.weigh(symptom) !== "refuted" ? "possible" : support;
    },
  };
}

const LOADINGS: Wording = {
  id: "loadings",
  cause: "The components are loadings: each axis times its standard deviation or singular value.",
  remedy: "Divide each by its length.",
};

/** For each reply: the variances along its axes, largest first, and the true ones. */
function choices(shown: Symptom[]): { along: number[]; all: number[]; rank: number; d: number }[] {
  return shown.map(({ evidence }) => {
    const trace = soundTrace(evidence);
    const along = scatterAlong(trace).sort((a, b) => b - a);
    return { along, all: trace.spectrum, rank: evidence.problem.rank, d: evidence.d };
  });
}

function wrongChoice(shown: Symptom[]): Wording {
  const replies = choices(shown.filter(({ part }) => part === "components"));
  const startsAt = ({ along, all }: (typeof replies)[number], start: number): boolean =>
    start >= 0 && along.every((x, i) => Math.abs(x - (all[start + i] ?? 0)) <= 1e-5 * all[0]);
  // The eigenvalues that there were to choose from end at d, at min(n, d) or at the rank.
  const areSmallest = replies.every((reply) =>
    [reply.d, reply.all.length, reply.rank].some((end) =>
      startsAt(reply, end - reply.along.length),
    ),
  );
  const hadChoice = replies.some(({ along, rank }) => along.length + 1 < rank);
  if (hadChoice && areSmallest) {
    return {
      id: "smallest-kept",
      cause: "The smallest components are kept, not the largest.",
      remedy: "Symmetric eigensolvers usually ascend: reverse their order before keeping k.",
    };
  }
  if (hadChoice && replies.every((reply) => startsAt(reply, 1))) {
    return {
      id: "first-skipped",
      cause: "The largest component is skipped: the axes begin with the second.",
      remedy: "Check where the count starts.",
    };
  }
  return {
    id: "unsorted",
    cause: "The axes are true eigenvectors, but not the largest ones in descending order.",
    remedy:
      "Sort values and axes together, as numbers, before keeping k. An iteration needs a random start, or it can miss an axis.",
  };
}

const hasAxes = ({ evidence }: Symptom): boolean => !evidence.problem.kernel;

const startsInAxes = (symptom: Symptom): boolean =>
  hasAxes(symptom) && [symptom, ...symptom.upstream].some(({ part }) => part === "components");

const misread: Hypothesis[] = [
  laidOut(({ returned }) => returned("components"), TRANSPOSED),
  laidOut((known) => inRows(known, known.evidence.problem.k).T, {
    id: "flat",
    cause: "The components are one flat list of k·d numbers.",
    remedy: "Split it into k rows of length d.",
  }),
  laidOut((known) => inRows(known, known.d), TRANSPOSED),
  slicedAcross,
  stretched(({ variances }) => variances.map(Math.sqrt), LOADINGS),
  stretched(({ singularValues }) => singularValues, LOADINGS),
  stretched(({ whitening }) => whitening.map((σ) => 1 / σ), {
    id: "not-normalised",
    cause:
      "The whitening is folded into the components: each is divided by its standard deviation.",
    remedy: "Return axes of length 1, and whiten only the scores.",
  }),
].map((hypothesis) => where(startsInAxes, hypothesis));

export const axes: Hypothesis[] = [
  ...misread,
  where(hasAxes, wrongStep({ scatter: scatterAlong }, wrongChoice)),
];

/** These say less, and so are tried last. */
export const roughAxes: Hypothesis[] = [
  wrongStep(
    {
      Θ: ({ returned }) =>
        lengthsOf(returned("components").T).every(Boolean)
          ? unit(returned("components").T)
          : new Matrix([]),
    },
    {
      id: "not-normalised",
      cause: "The components point the right way, but do not have length 1.",
      remedy: "Divide each by the root of the sum of its squared entries.",
    },
  ),
  {
    weigh({ evidence }) {
      const axes = evidence.has("components") ? columnsOf(unit(soundTrace(evidence).Θ)) : [];
      const isSame = (a: number[], b: number[]): boolean =>
        a.some(Boolean) &&
        [1, -1].some((sign) => a.every((x, j) => Math.abs(x - sign * b[j]) < 1e-6));
      return axes.some((a, i) => axes.slice(0, i).some((b) => isSame(a, b))) ? "shown" : "refuted";
    },
    wording: {
      id: "repeated-axis",
      cause: "An axis is repeated: two components are the same.",
      remedy: "Make each new axis perpendicular to those before it.",
    },
  } satisfies Hypothesis,
].map((hypothesis) => about(["components"], where(hasAxes, hypothesis)));
