/** A spreadsheet often ends in rows of totals or means, which would dominate a PCA. */
import { InputError } from "../../core/errors.js";
import type { Row } from "./storage.js";
import { isNumberAt, quoted, textAt } from "./table.js";

const summaryName =
  /^(?:(?:grand )?(?:totals?|sums?)|mean|average|avg|summe|gesamt|totale|totaal|somme|suma|итого|合计|合計)\s*[:.]?$/i;

/** These count only below a total or a mean: SD is also a state, and Max a person. */
const statisticName =
  /^(?:s\.?[de]|sem|std|st(?:d|andard)?\.? ?dev(?:iation)?|var(?:iance)?|cv|median|min(?:imum)?|max(?:imum)?|range|count|n|\d\d%)\s*[:.]?$/i;

function nameIn(row: Row, name: RegExp = summaryName): string | undefined {
  for (let j = 0; j < row.length; j++) {
    if (!isNumberAt(row, j) && name.test(row.written(j))) return row.written(j);
  }
  return undefined;
}

/** Fewer rows than this add up to the next by chance: 1, 2, 3. */
const TOO_FEW_FOR_CHANCE = 5;

export function withoutTotals(body: Row[], totals: boolean | undefined, notes: string[]): Row[] {
  const last = body.at(-1);
  if (totals === false || !last || body.length < 3) return body;
  const end = 1 + body.findLastIndex((row) => !nameIn(row, statisticName));
  if (0 < end && end < body.length && nameIn(body[end - 1])) {
    const rest = withoutTotals(body.slice(0, end), totals, notes);
    if (rest.length < end) {
      notes.push(`Skipped the statistics below it, from line ${body[end].line} on.`);
      return rest;
    }
  }
  const name = nameIn(last);
  // Only the last few rows can be a summary. A name that recurs earlier is a category.
  const above = body.slice(0, -1);
  const plain = name ? above.filter((row) => !nameIn(row)) : above;
  if (!totals && above.length - plain.length > 2) return body;

  const columns = [...last.values.keys()].filter(
    (j) => isNumberAt(last, j) && plain.some((row) => isNumberAt(row, j)),
  );
  const matches = (divisor: number): boolean =>
    columns.length > 0 && columns.every((j) => isSum(last.value(j), plain, j, divisor, !!name));

  if (totals || (name && (matches(1) || matches(plain.length)))) {
    const shown = name ? ` (${quoted(name)})` : "";
    notes.push(`Skipped line ${last.line}${shown}, which sums up the rows above it.`);
    return withoutTotals(above, undefined, notes);
  }
  const unnamedSums =
    above.length >= TOO_FEW_FOR_CHANCE && columns.some((j) => last.value(j) !== 0) && matches(1);
  if (name || unnamedSums) {
    const cell = quoted(name ?? textAt(last, columns[0]));
    throw new InputError(
      `line ${last.line} (${cell}) looks like a row of totals. ` +
        "Add --totals to leave it out, or --no-totals if it is data",
    );
  }
  return body;
}

/** A row that is named as a summary may have been rounded. */
function isSum(value: number, rows: Row[], j: number, divisor: number, rounded: boolean): boolean {
  let [sum, size] = [0, 0];
  for (const row of rows) {
    sum += row.value(j) || 0;
    size += Math.abs(row.value(j) || 0);
  }
  return Math.abs(value * divisor - sum) <= (rounded ? 5e-3 : 1e-12) * size;
}
