/** The options with which `fit` and `verify` read a table. */
import { InvalidArgumentError, type Command } from "commander";
import { whole } from "../../core/options.js";
import { numeric } from "./arguments.js";

const MARKS = { point: ".", comma: "," };
const SEPARATORS = { comma: ",", semicolon: ";", tab: "\t", space: " ", bar: "|" };

/** Takes a character by its name or as itself. */
const character =
  (characters: Record<string, string>) =>
  (text: string): string => {
    const found = Object.entries(characters).find((pair) => pair.includes(text));
    if (!found) throw new InvalidArgumentError(`Use ${Object.keys(characters).join(", ")}.`);
    return found[1];
  };

const names = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(",").map((name) => name.trim()),
];

export const addTableOptions = (command: Command): Command =>
  command
    .optionsGroup("Reading the table (decided from the file where that is safe):")
    .option("--columns <names>", "analyse only these columns, by name or position", names)
    .option("--labels <names>", "set these columns aside as labels", names)
    .option("--drop-incomplete", "leave out the rows that have a missing cell")
    .option("--header", "the first row names the columns")
    .option("--no-header", "the first row is data")
    .option("--totals", "the last row holds totals: leave it out")
    .option("--no-totals", "the last row is data")
    .option("--skip <lines>", "ignore this many lines at the top", numeric(whole(0)))
    .option("--separator <name>", Object.keys(SEPARATORS).join(", "), character(SEPARATORS))
    .option("--decimal <name>", "the decimal mark: point or comma", character(MARKS))
    .option("--encoding <name>", "such as windows-1252; UTF-8 unless a byte-order mark says");
