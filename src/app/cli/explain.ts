import type { Command } from "commander";
import { print } from "../../io/files/print.js";
import type { RunOptions } from "../statements/run.js";
import { number } from "./arguments.js";
import { exitCode } from "./exit-code.js";
import { stdoutStyle } from "./stdout-style.js";

export function addExplain(program: Command): void {
  program
    .command("explain")
    .summary("explain a law, theorem or myth, and run it")
    .description("Explain a law, theorem or myth, work an example, and run it as a property.")
    .argument("[id]", "what to explain; without an id, the list of all")
    .option("--seed <number>", "the seed of the run", number, 1)
    .option("--runs <count>", "try this many inputs", number)
    .option("--digits <count>", "run on decimal.js", number)
    .option("--fault <id>", "run on a PCA that is wrong on purpose")
    .action(async (id: string | undefined, options: RunOptions) => {
      const { explain } = await import("../explain/explain.js");
      const { text, fails } = await explain(id, options, stdoutStyle());
      await print(text);
      if (fails) process.exitCode = exitCode.fails;
    });
}
