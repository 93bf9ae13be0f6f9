/** The text of every generated file under golden/: the drafts, completed by the oracle. */
import type { Decimal } from "decimal.js";
import stringify from "json-stringify-pretty-compact";
import { z } from "zod";
import {
  extendedCaseSchema,
  GOLDEN_DIGITS,
  goldenCaseSchema,
  type GoldenCase,
} from "../../src/io/golden/schema.js";
import { decimal } from "../../src/math/linalg/index.js";
import { exactPca, type ExactPca } from "../../src/math/oracle/exact-pca.js";
import { articles } from "./articles.js";
import type { Draft } from "./draft.js";
import { extendedCases } from "./extended.js";
import { families } from "./families.js";
import { publicData } from "./public-data.js";

/** Enough beyond the digits stored that rounding to them is not in doubt. */
const WORKING_DIGITS = GOLDEN_DIGITS + 20;
const F = decimal(WORKING_DIGITS);

const significant = (x: Decimal): string => x.toSignificantDigits(GOLDEN_DIGITS).toString();

function componentsToKeep({ k, options }: Draft["input"], truth: ExactPca): number {
  if (k !== undefined) return k;
  const wanted = truth.totalVariance.times(options.varianceTarget ?? 1);
  let explained = F.zero;
  return 1 + truth.variances.findIndex((x) => (explained = explained.plus(x)).gte(wanted));
}

/**
 * Any basis of a tied group is right, and the oracle's depends on its starting guess. This one
 * depends on the span alone: Gram–Schmidt on the projections of the coordinate axes.
 */
function canonicalBasis(span: Decimal[][]): Decimal[][] {
  const basis: Decimal[][] = [];
  span[0].forEach((_, j) => {
    const v = span[0].map(() => F.zero);
    for (const axis of span) F.axpy(axis[j], axis, v);
    for (const axis of basis) F.axpy(axis[j].neg(), axis, v);
    const length = F.norm(v);
    if (length.gt("1e-5")) basis.push(v.map((x) => x.div(length)));
  });
  return basis;
}

function rebuilt(row: number[], { mean, scale }: ExactPca, axes: Decimal[][]): Decimal[] {
  const standardised = row.map((x, j) => F.from(x).minus(mean[j]).div(scale[j]));
  const projection = row.map(() => F.zero);
  for (const axis of axes) F.axpy(F.dot(standardised, axis), axis, projection);
  return projection.map((x, j) => x.times(scale[j]).plus(mean[j]));
}

function completed(draft: Draft): GoldenCase {
  const { data, newData, options } = draft.input;
  const truth = exactPca(data, { digits: WORKING_DIGITS, scale: options.scale });
  const k = componentsToKeep(draft.input, truth);
  const axes = truth.components.slice(0, k);
  for (const tie of truth.ties.filter(([first]) => first < k)) {
    axes.splice(tie[0], tie.length, ...canonicalBasis(tie.map((i) => axes[i])));
  }
  return goldenCaseSchema.parse({
    $schema: "../schema.json",
    schemaVersion: 1,
    ...draft,
    expected: {
      digits: GOLDEN_DIGITS,
      divisor: "n-1",
      k,
      rank: truth.rank,
      mean: truth.mean.map(significant),
      scale: options.scale ? truth.scale.map(significant) : undefined,
      totalVariance: significant(truth.totalVariance),
      variances: truth.variances.map(significant),
      ties: truth.ties,
      components: axes.map((axis) => axis.map((x) => x.toDecimalPlaces(GOLDEN_DIGITS).toString())),
      reconstruction: newData?.map((row) => rebuilt(row, truth, axes).map(significant)),
    },
  });
}

/** A list of numbers stays on one line while it fits, so that a row of data reads as a row. */
const asText = (value: unknown, maxLength: number): string =>
  `${stringify(value, { maxLength })}\n`;

/** By path within golden/. */
export function goldenFiles(): Map<string, string> {
  const files = new Map([["schema.json", asText(z.toJSONSchema(goldenCaseSchema), 100)]]);
  for (const draft of [...articles, ...publicData, ...families]) {
    const width = Math.max(100, 6 * draft.input.data[0].length);
    files.set(`cases/${draft.id}.json`, asText(completed(draft), width));
  }
  files.set("extended-schema.json", asText(z.toJSONSchema(extendedCaseSchema), 100));
  for (const each of extendedCases()) files.set(`extended/${each.id}.json`, asText(each, 100));
  return files;
}
