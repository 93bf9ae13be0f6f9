import { InvalidArgumentError, Option, type Command } from "commander";
import { InputError } from "../../core/errors.js";
import type { Tier } from "../../core/report.js";
import { number } from "./arguments.js";
import { addReportOptions, type ReportOptions } from "./report-options.js";

/** A subject as a command line can name it. */
export type SubjectName = string | { command: string[] };

export interface CheckFlags extends ReportOptions {
  seed?: number;
  runs?: number;
  law?: string[];
  family?: string[];
  skipFamily?: string[];
  require?: Tier[];
  deep?: boolean;
  timeout?: number;
  tolerance?: number;
  precision?: "float64" | "float32";
  shard?: { index: number; count: number };
  baseline?: string;
  updateBaseline?: boolean;
  replay?: string;
  smoke?: boolean;
}

const ids = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(",")];

function shard(text: string): CheckFlags["shard"] {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError("It must be I/N with I from 1 to N, such as 2/4.");
}

/** Commander drops the `--` that tells a command from a name, so it is looked up again. */
function targetOf(operands: string[]): SubjectName {
  const dashes = process.argv.indexOf("--");
  const command = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const names = operands.slice(0, operands.length - command.length);
  if (names.length === 0 && command.length > 0) return { command };
  if (names.length === 1 && command.length === 0) return names[0];
  throw new InputError(
    names.length === 0
      ? "check needs a subject: a built-in name, a module, or -- and a command. `pcacheck check` alone lists the built-in ones."
      : "check takes one subject. A command with arguments goes after --, as in: pcacheck check -- python3 pca.py",
  );
}

export function addCheck(program: Command): void {
  const command = program
    .command("check")
    .summary("test a PCA against every law")
    .description("Test a PCA against every law. Without a subject, list the built-in ones.")
    .usage(
      "[options] NAME | py:module:Class | r:package::function | ./module.ts | -- COMMAND ARG...",
    )
    .argument("[subject...]")
    .option("--seed <n>", "draw other inputs; the default is fixed", number)
    .option("--runs <n>", "how many inputs to judge", number)
    .option("--law <id>", "judge only this law; may be repeated", ids)
    .option("--family <id>", "draw only this family of inputs; may be repeated", ids)
    .option("--skip-family <id>", "leave out this family of inputs; may be repeated", ids)
    .option(
      "--require <tiers>",
      "exit 1 only for failures in these of everyday, large, degenerate and extreme",
      ids,
    )
    .option("--deep", "add four tables of millions of cells")
    .option("--timeout <seconds>", "how long one request may take (default: 10)", number)
    .option(
      "--tolerance <t>",
      "the residual that an approximate solver is allowed, at most 1e-2",
      number,
    )
    .option("--precision <p>", "float64 or float32, in place of what the subject declares")
    .option("--shard <i/n>", "judge the i-th of n parts of the inputs", shard)
    .option("--baseline <file>", "pass if the file expects every failure")
    .option("--update-baseline", "write this run's failures to the baseline, keeping its reasons")
    .addOption(
      new Option(
        "--replay <file>",
        "judge a saved counterexample, those of a --json or --html report, or a request",
      ).conflicts(["shard", "deep", "skipFamily"]),
    )
    .addOption(
      new Option("--smoke", "show one small request, the raw reply and the true values").conflicts([
        "law",
        "family",
        "skipFamily",
        "require",
        "deep",
        "shard",
        "baseline",
        "updateBaseline",
        "replay",
      ]),
    );
  addReportOptions(command)
    .addHelpText(
      "after",
      "\nExit: 0 conforms, 1 a law failed, 2 wrong usage, 3 could not be judged.",
    )
    .action(async (operands: string[], flags: CheckFlags) => {
      if (process.argv.at(-1) === "check" && operands.length + Object.keys(flags).length === 0) {
        return (await import("./list-subjects.js")).listSubjects();
      }
      const target = targetOf(operands);
      await (await import("./run-check.js")).runCheck(target, flags);
    });
}
