import type { Command } from "commander";
import type { RunOptions } from "../../../properties/entry.js";
import { MOST_SUBJECT_DIGITS } from "../../core/contract.js";
import { print } from "../../io/files/print.js";
import { wholeNumber } from "./arguments.js";
import { exitCode } from "./exit-code.js";
import { stdoutStyle } from "./stdout-style.js";

/** Enough inputs to see a property run, and few enough not to wait for it. */
const GLANCE = 10;

export function addExplain(program: Command): void {
  program
    .command("explain")
    .summary("explain a law, theorem or myth, and run it")
    .description("Explain a law, theorem or myth, work an example, and run it as a property.")
    .argument("[id]", "what to explain; without an id, the list of all")
    .option("--seed <number>", "the seed of the run", wholeNumber(0, 2 ** 31 - 1), 1)
    .option("--runs <count>", "try this many inputs", wholeNumber(1, 1_000_000))
    .option("--digits <count>", "run on decimal.js", wholeNumber(16, MOST_SUBJECT_DIGITS))
    .option("--fault <id>", "run on a PCA that is wrong on purpose")
    .action(async (id: string | undefined, options: RunOptions) => {
      const { contents, entries } = await import("../../../properties/contents.js");
      const { findEntry, listLines, pageLines, runLines } = await import("../explain/index.js");
      const style = stdoutStyle();
      if (id === undefined) return print(listLines(contents, style).join("\n"));

      const entry = findEntry(entries, id);
      const shouldHold = entry.kind !== "myth" && options.fault === undefined;
      const run = await entry.run({ runs: shouldHold ? GLANCE : undefined, ...options });
      const page = pageLines(entry, contents, await entry.example(), style);
      await print([...page, "", ...runLines(entry, options, run, style)].join("\n"));
      if (shouldHold && !run.passed) process.exitCode = exitCode.fails;
    });
}
