import Papa from "papaparse";
import { occurrences, rewritten } from "../text/long.js";

/** Return `false` to stop. `malformed` means that a quote is not closed where a cell ends. */
type Visitor = (cells: string[], line: number, malformed: boolean) => unknown;

/** Visits the trimmed cells of each record that is not blank. Lines end in "\n". */
export function forEachRecord(text: string, separator: string, visit: Visitor): void {
  const spaced = separator === " ";
  // Papa Parse sees a quote only as the first character of a cell.
  const input = rewritten(text, (block) =>
    spaced
      ? block.replaceAll("\t", " ")
      : block.replace(/(?<! ) +"/g, (match, at) => (block[at - 1] === separator ? '"' : match)),
  );
  let [line, cursor] = [1, 0];
  Papa.parse<string[]>(input, {
    delimiter: separator,
    newline: "\n",
    fastMode: false,
    step({ data, errors, meta }, parser) {
      const cells = (spaced ? data.filter(Boolean) : data).map((cell) => cell.trim());
      if (cells.some(Boolean) && visit(cells, line, errors.length > 0) === false) parser.abort();
      line += occurrences("\n", input.slice(cursor, meta.cursor));
      cursor = meta.cursor;
    },
  });
}
