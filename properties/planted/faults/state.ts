/** Faults that change the caller's data, or carry something over from one fit to the next. */
import { faultsOfKind } from "../catalogue.js";
import { overwrite, shift, split } from "../pipeline/arrays.js";
import { singularAxes, type Axis } from "../pipeline/axes.js";
import { pca, sound, type Known, type PcaSteps } from "../pipeline/pca.js";

/** The sound reply, with a side effect once it is complete. */
const replyThen =
  (effect: (fit: Known) => void): PcaSteps["reply"] =>
  (fit) => {
    const reply = sound.reply(fit);
    effect(fit);
    return reply;
  };

export const stateFaults = faultsOfKind("state", [
  {
    id: "centres-in-place",
    summary: "Centres the caller's array in place.",
    breaks: ["input-unchanged"],
    diagnoses: ["input-mutated"],
    steps: { reply: replyThen(({ rows, centred }) => overwrite(rows, centred)) },
  },
  {
    id: "centres-and-restores",
    summary: "Centres in place and adds the mean back, which changes some last digits.",
    breaks: ["input-unchanged"],
    diagnoses: ["input-mutated"],
    steps: { reply: replyThen((fit) => overwrite(fit.rows, shift(fit.centred, fit.mean))) },
  },
  {
    id: "scales-new-rows-in-place",
    summary: "Under `scale`, standardises the caller's new rows in place.",
    breaks: ["input-unchanged"],
    diagnoses: ["input-mutated", "only-when"],
    steps: {
      reply: replyThen(({ options, request, newPrepared }) => {
        if (options.scale) overwrite(request.newData, newPrepared);
      }),
    },
  },
  {
    id: "mean-cached-by-shape",
    summary: "Keeps the mean of the last fit when the next data has the same shape.",
    breaks: ["preprocessing", "spectrum"],
    diagnoses: ["stale-state"],
    steps: () => {
      let last: { n: number; mean: number[] } | undefined;
      return {
        mean: (fit) => {
          const { n, d } = fit;
          if (last?.n !== n || last.mean.length !== d) last = { n, mean: sound.mean(fit) };
          return last.mean;
        },
      };
    },
  },
  {
    id: "axes-cached-by-first-row",
    summary: "Memoises the axes under a key made of the shape, the options and the first row.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["stale-state"],
    steps: () => {
      const cache = new Map<string, Axis[]>();
      return {
        axes: (fit) => {
          const key = JSON.stringify([fit.n, fit.options, fit.rows[0]]);
          const axes = cache.get(key) ?? sound.axes(fit);
          cache.set(key, axes);
          return axes;
        },
      };
    },
  },
  {
    id: "axes-cached-by-data",
    summary: "Keeps the last axes for as long as the data is the same, whatever the options are.",
    breaks: ["spectrum"],
    diagnoses: ["stale-state", "scaled-unasked"],
    subject: (name) => {
      let last: { key: string; axes: Axis[] } | undefined;
      const axes: PcaSteps["axes"] = (fit) => {
        const key = JSON.stringify(fit.rows);
        if (last?.key !== key) last = { key, axes: sound.axes(fit) };
        return last.axes;
      };
      return pca({ declares: { limits: { maxRows: 300, maxColumns: 24 } }, steps: { axes } })(name);
    },
  },
  {
    id: "buffer-not-cleared",
    summary: "Reuses its buffer for data of the same width; a longer fit's last rows stay in it.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["stale-state"],
    steps: () => {
      let buffer: number[][] = [];
      return {
        axes: ({ prepared, n, d }) => {
          buffer = buffer[0]?.length === d ? [...prepared, ...buffer.slice(n)] : prepared;
          return singularAxes(buffer);
        },
      };
    },
  },
  {
    id: "whiten-sticks",
    summary: "Merges the options into shared defaults, so `whiten` stays on once it has been used.",
    breaks: ["scores", "uncorrelated-scores"],
    diagnoses: ["stale-state"],
    steps: () => {
      let whiten = false;
      return {
        whitening: ({ options, variances }) => {
          whiten ||= options.whiten ?? false;
          return variances.map((variance) => (whiten ? Math.sqrt(variance) || 1 : 1));
        },
      };
    },
  },
  {
    id: "row-count-not-reset",
    summary: "The count of rows seen in batches is never reset, and is used as the divisor.",
    breaks: ["spectrum"],
    diagnoses: ["stale-state", "only-when", "wrong-factor"],
    steps: () => {
      let seen = 0;
      return { divisor: ({ options, n }) => (options.batches ? (seen += n) : n) - 1 };
    },
  },
  {
    id: "eight-batches-remembered",
    summary: "Keeps a window of eight batches, and forgets those before it.",
    breaks: ["spectrum", "eigen-equation"],
    diagnoses: ["rows-dropped", "only-when"],
    steps: {
      axes: ({ prepared, options }) =>
        singularAxes(split(prepared, options.batches).slice(-8).flat()),
    },
  },
]);
