/** Finds the separator and the decimal mark of a text table. */
import { InputError } from "../../core/errors.js";
import { decimalIn } from "./cells.js";
import { forEachRecord } from "./records.js";
import { quoted, type DecimalMark } from "./table.js";

/** In order of preference. A space stands for any run of spaces and tabs. */
const SEPARATORS = ["\t", ";", "|", ",", " "];

/** The separator that leaves the most digits inside numbers: "1,5;2,5" is two cells, not three. */
export function findSeparator(sample: string, decimal?: DecimalMark): string {
  const marks: DecimalMark[] = decimal ? [decimal] : [".", ","];
  let best = { separator: ";", digits: -Infinity, splits: false };
  for (const separator of SEPARATORS) {
    if (separator === decimal && !sample.includes('"')) continue;
    let [digits, split, whole] = [0, 0, 0];
    forEachRecord(sample, separator, (cells, _, malformed) => {
      if (malformed) digits--;
      const numbers = cells.filter((cell) => marks.some((mark) => decimalIn(cell, mark)));
      digits += numbers.join("").replace(/\D/g, "").length;
      if (numbers.length > 0 && cells.length > 1) split++;
      else if (numbers.length > 0) whole++;
    });
    const splits = split > whole;
    if (digits > best.digits || (digits === best.digits && splits && !best.splits)) {
      best = { separator, digits, splits };
    }
  }
  return best.separator;
}

/** Enough cells that a typo or a label cannot outvote the rest. */
const ENOUGH_VOTES = 200;

/**
 * A cell such as 2.5 or 0,125 is a number under one mark only, and votes for it. A cell such as
 * 1,234 is a different number under each, and needs those votes.
 */
export function findDecimalMark(text: string, separator: string, notes: string[]): DecimalMark {
  const commasInCells = separator === "," ? /"[^"\n,]*\d,\d/ : /\d,\d/;
  // Semicolons are the sign of a country where 1.234 may be a thousand and more.
  if (separator !== ";" && !commasInCells.test(text)) return ".";

  const votes = { ".": 0, ",": 0 };
  const ambiguous: Partial<Record<DecimalMark, { line: number; cell: string }>> = {};
  forEachRecord(text, separator, (cells, line) => {
    for (const cell of cells) {
      if (!/[.,]/.test(cell)) continue;
      const [asPoint, asComma] = [decimalIn(cell, "."), decimalIn(cell, ",")];
      if (asPoint && asComma) ambiguous[cell.includes(",") ? "," : "."] ??= { line, cell };
      else if (asPoint || asComma) votes[asPoint ? "." : ","]++;
    }
    return votes["."] + votes[","] < ENOUGH_VOTES;
  });

  const doubtful = ambiguous[","] ?? (separator === ";" ? ambiguous["."] : undefined);
  if (doubtful && votes["."] === votes[","]) {
    const { line, cell } = doubtful;
    throw new InputError(
      `line ${line}: ${quoted(cell)} is ${decimalIn(cell, ".")} with --decimal point ` +
        `and ${decimalIn(cell, ",")} with --decimal comma. Say which`,
    );
  }
  const mark = votes[","] > votes["."] ? "," : ".";
  if (mark === ",") notes.push("Commas are read as decimal marks.");
  const thousands = ambiguous[mark === "." ? "," : "."];
  if (thousands) {
    const { line, cell } = thousands;
    notes.push(`Numbers like ${cell} (line ${line}) are read as ${decimalIn(cell, mark)}.`);
  }
  return mark;
}
