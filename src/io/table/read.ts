import { createReadStream, readFileSync, statSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { InputError, isSystemError, messageOf } from "../../core/errors.js";
import { gridOfJson, looksLikeJson, parseJson } from "./arrays.js";
import { selectColumns } from "./columns.js";
import { gridOfText } from "./delimited.js";
import { findLayout } from "./header.js";
import { refuseIfTooLarge } from "./limits.js";
import { gridOfNpy } from "./npy.js";
import type { Grid, Table, TableOptions } from "./table.js";
import { withoutTotals } from "./totals.js";

/** Reads the table in a file, or in standard input for "-". */
export const readTable = (path: string, options: TableOptions = {}): Promise<Table> =>
  readInput(path, (bytes, source) => parseTable(bytes, source, options));

/** Hands the bytes of a file to `parse`, and puts the file's name before any complaint. */
export async function readInput<T>(
  path: string,
  parse: (bytes: Buffer, source: string) => T,
): Promise<T> {
  const source = path === "-" ? "standard input" : path;
  try {
    return parse(await bytesOf(path), source);
  } catch (error) {
    if (error instanceof InputError) throw new InputError(`${source}: ${error.message}.`);
    if (isSystemError(error)) {
      throw new InputError(`cannot read ${source}: ${error.message}`);
    }
    throw error;
  }
}

async function bytesOf(path: string): Promise<Buffer> {
  const file = path === "-" ? undefined : statSync(path);
  if (file?.isFile()) {
    refuseIfTooLarge({ bytes: file.size });
    return readFileSync(path);
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of file ? createReadStream(path) : process.stdin) {
    refuseIfTooLarge({ bytes: (bytes += chunk.length) });
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A byte-order mark overrides `encoding`. */
export function decode(bytes: Buffer, encoding: string = "utf-8"): string {
  try {
    return legacyHookDecode(bytes, encoding);
  } catch (error) {
    throw new InputError(`cannot decode it as ${encoding}: ${messageOf(error)}`);
  }
}

export function parseTable(bytes: Buffer, source: string, options: TableOptions = {}): Table {
  const grid = gridOf(bytes, options);
  const notes = [...grid.notes];
  const { header, body } = findLayout(grid, options, notes);
  // Totals are a habit of spreadsheets, not of arrays.
  const data =
    grid.header === null && !options.totals ? body : withoutTotals(body, options.totals, notes);
  return { source, ...selectColumns({ header, body: data }, grid.decimal, options, notes), notes };
}

function gridOf(bytes: Buffer, options: TableOptions): Grid {
  if (bytes.toString("latin1", 0, 6) === "\x93NUMPY") return gridOfNpy(bytes, options);
  const text = decode(bytes, options.encoding);
  if (/^PK\p{Cc}{2}|\0.{0,99}\0.{0,99}\0[^\0]{0,99}\0/su.test(text.slice(0, 1000))) {
    throw new InputError(
      "it is a workbook, an archive or another binary file. Save the table as CSV, JSON or .npy " +
        "(UTF-16 without a byte-order mark needs --encoding utf-16le)",
    );
  }
  if (looksLikeJson(text)) {
    // Keeping every digit is slow, so a table that is too large is found out without.
    const plain = gridOfJson(parseJson(text), options);
    return options.exact ? gridOfJson(parseJson(text, true), options) : plain;
  }
  const grid = gridOfText(text, options);
  if (text.includes("\ufffd")) {
    grid.notes.push(
      "Some letters are not UTF-8; name the encoding, as in --encoding windows-1252.",
    );
  }
  return grid;
}
