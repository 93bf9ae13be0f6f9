/** Finds out from a result's own digits whether it was rounded for print, and how far. */
import { InputError } from "../../core/errors.js";
import { FIELDS, type Field } from "../../core/fields.js";
import { rowsOf, withRows, type Fields } from "../../spec/answer.js";
import type { Real } from "../../spec/notation/real.js";
import type { StoredResult } from "./result.js";

/** How many decimals, and how many significant digits, the longest figures show. */
export interface Places {
  decimals: number;
  significant: number;
  /** R prints each column of a matrix with decimals of its own. */
  columnDecimals?: (number | undefined)[];
}

/** R writes 15 digits, which is closer than any bound. A writer that does so does not round. */
const FULL_LENGTH = 15;

/** Figures shorter than this, such as 0.71 or 4.3, loosen the judgement only on request. */
const FEWEST_SIGNIFICANT = 3;

const NUMERAL = /^[+-]?(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?$/i;

/** Undefined for a figure that may well be exact: 7, 1.0, 0.5, 0.125. */
function placesIn(cell: unknown): Places | undefined {
  const [, whole = "", fraction = "", exponent = "0"] = NUMERAL.exec(String(cell)) ?? [];
  const significant = (whole + fraction).replace(/^0+/, "").length;
  const isPadded = fraction.length > 1 && fraction.endsWith("0");
  const isShortBinary = Number.isInteger(Number(cell) * 64);
  if (significant === 0 || (isShortBinary && !isPadded && significant < FULL_LENGTH)) return;
  return { decimals: fraction.length - Number(exponent), significant };
}

const longer = (a: Places | undefined, b: Places | undefined): Places | undefined =>
  a && b
    ? {
        decimals: Math.max(a.decimals, b.decimals),
        significant: Math.max(a.significant, b.significant),
      }
    : (a ?? b);

function placesOf(value: unknown): Places | undefined {
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) {
    return typeof value === "object" ? undefined : placesIn(value);
  }
  let most: Places | undefined;
  for (const item of Array.from(value as ArrayLike<unknown>)) {
    most = longer(most, placesOf(item));
    if (most && most.significant >= FULL_LENGTH) break;
  }
  return most;
}

export type PlacesByField = Record<Field, Places>;

const byField = <T>(value: (field: Field) => T): Record<Field, T> =>
  Object.fromEntries(FIELDS.map((field) => [field, value(field)])) as Record<Field, T>;

/** The places of a field that was written in full. */
const UNROUNDED: Places = { decimals: Infinity, significant: Infinity };

/** The places in each field that shows some and may have been rounded. */
export function placesShown(reply: StoredResult["reply"]): Partial<PlacesByField> {
  return byField((field) => {
    const places = placesOf(reply[field]);
    return isFull(places) ? undefined : places;
  });
}

const isFull = (places: Places | undefined): boolean =>
  places !== undefined && places.significant >= FULL_LENGTH;

/** The places at which to judge a result; undefined for all of them. */
export function placesFor(
  { reply, subject }: StoredResult,
  decimals: number | undefined,
): PlacesByField | undefined {
  if (typeof subject.precision === "object") {
    if (decimals === undefined) return undefined;
    throw new InputError("A result that declares `digits` cannot be given `decimals` as well.");
  }
  if (decimals !== undefined) {
    return byField(() => ({ decimals, significant: Infinity }));
  }
  const own = placesShown(reply);
  const full = FIELDS.filter((field) => isFull(placesOf(reply[field])));
  // The mean of short data is often short too, which says nothing of the other fields.
  const telling = FIELDS.filter((field) => field !== "mean" || full.length === 0);
  const overall = telling.map((field) => own[field]).reduce(longer);
  if (!isTelling(overall)) return undefined;
  // A field is coarser than the rest only on evidence: short figures may have lost trailing zeros.
  return byField((field) => {
    if (full.includes(field)) return UNROUNDED;
    const places = own[field];
    return {
      ...(isTelling(places) && places.decimals < overall.decimals ? places : overall),
      columnDecimals: columnDecimalsOf(reply[field]),
    };
  });
}

/** For each column whose figures are long and all end in the same place, that place. */
function columnDecimalsOf(matrix: unknown): Places["columnDecimals"] {
  if (!Array.isArray(matrix) || matrix.length < 2 || !matrix.every(Array.isArray)) return undefined;
  return matrix[0].map((cell, j) => {
    const { decimals, significant = 0 } = placesIn(cell) ?? {};
    const isEven = matrix.every((row) => placesIn(row[j])?.decimals === decimals);
    return isEven && significant > FEWEST_SIGNIFICANT ? decimals : undefined;
  });
}

const isTelling = (places: Places | undefined): places is Places =>
  places !== undefined && places.significant >= FEWEST_SIGNIFICANT;

/**
 * Half a unit in the last place of each figure. With fixed decimals the first term is that unit
 * and the second is no larger; with fixed significant digits it is the other way round.
 */
export function radiiOf(fields: Fields, places: PlacesByField): Fields {
  return FIELDS.filter((field) => fields[field]).reduce<Fields>((radii, field) => {
    const { decimals, significant, columnDecimals = [] } = places[field];
    const radius = (x: Real, j: number): number => {
      const leading = Math.floor(Math.log10(Math.abs(+x))) || 0;
      return 10 ** Math.max(-(columnDecimals[j] ?? decimals), leading + 1 - significant) / 2;
    };
    return withRows(
      radii,
      field,
      rowsOf(fields, field).map((row) => row.map(radius)),
    );
  }, {});
}
