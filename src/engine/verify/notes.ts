/** What a report on a stored result says besides its verdict. */
import type { Real } from "../../spec/notation/real.js";
import { FIELDS } from "../../core/fields.js";
import { epsilonOf } from "../../spec/bounds.js";
import type { Evidence } from "../../spec/evidence.js";
import { groups } from "../../spec/groups.js";
import { count, listOf } from "../../core/phrases.js";
import type { PlacesByField } from "./printed.js";
import { placesShown } from "./printed.js";
import type { Reading } from "./readings.js";
import type { StoredResult, VerifyOptions } from "./result.js";

const sentences = (...notes: (string | false | undefined)[]): string[] =>
  notes.filter((note) => typeof note === "string");

const named = (indices: number[]): string =>
  listOf(
    indices.map((i) => `PC${i + 1}`),
    8,
  );

export function noteOnPlaces(places: PlacesByField): string {
  const full = FIELDS.filter((field) => places[field].decimals === Infinity);
  const decimals = Math.max(
    ...FIELDS.map((field) => places[field].decimals).filter(Number.isFinite),
  );
  const figures = full.length > 0 ? `Apart from ${listOf(full, 8)}, the figures` : "The figures";
  return `${figures} have at most ${count(decimals, "decimal")}, and each is judged to its last place.`;
}

export const noteOnSurplus = ({ fields }: Reading, { kept }: Evidence): string[] =>
  sentences(
    kept < (fields.components?.length ?? 0) &&
      `Only the first ${kept} components were judged: no others can have any variance.`,
  );

export function notesOnSuccess(written: Evidence): string[] {
  const { problem, Θ, kept, bounds, conventions } = written;
  const found = groups(problem, kept, 2 * bounds.variance);
  const lone = found.filter(({ start, end }) => end - start === 1 && end <= problem.rank);
  const determined = lone.map(({ start }) => start);
  const open = [...Array(kept).keys()].filter((i) => !determined.includes(i));

  const flipped = determined.filter((i) => hasNegativePeak(Θ.T.cells[i]));
  const errors = determined.map((i) => {
    const [θ, u] = [Θ, problem.Θ].map((axes) => axes.nth(i + 1));
    return Math.min(θ.minus(u).largest, θ.plus(u).largest);
  });
  const error = Math.max(0, ...errors);
  const decimals = Math.floor(-Math.log10(2 * Math.max(error, epsilonOf(conventions.precision))));
  return sentences(
    flipped.length > 0 &&
      `The sign of ${named(flipped)} is opposite to that of \`pcacheck fit\`, which makes the ` +
        "largest entry positive. Either is right: negate the axis and its scores to convert.",
    kept > 0 &&
      `The axes are the top ${kept} of ${Math.min(problem.n, problem.d)}` +
        (determined.length > 0 ? `, right to ${count(Math.max(0, decimals), "decimal")}.` : "."),
    open.length > 0 &&
      `At this precision the variances of ${named(open)} are tied or zero, so other axes of the ` +
        "same span are as right.",
  );
}

const hasNegativePeak = (v: Real[]): boolean =>
  +v.reduce((a, b) => (Math.abs(+b) > Math.abs(+a) ? b : a)) < 0;

/** Figures this short may have been rounded further than their digits prove. */
const FEW_DECIMALS = 3;

export function notesOnFailure(
  { problem: { n, d } }: Evidence,
  { reply }: StoredResult,
  options: VerifyOptions,
): string[] {
  const shown = Object.values(placesShown(reply));
  const decimals = Math.min(...shown.map((places) => places?.decimals ?? Infinity));
  return sentences(
    `It was judged as the PCA of ${count(n, "row")} and ${count(d, "column")}.`,
    options.decimals === undefined &&
      decimals < FEW_DECIMALS &&
      `If the figures were rounded to ${count(decimals, "decimal")}, say so with --decimals ${decimals}.`,
  );
}
