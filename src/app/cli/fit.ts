import { Option, type Command } from "commander";
import { print } from "../../io/files/print.js";
import { checkOutputs, saveFile } from "../../io/files/save.js";
import type { FitOptions } from "../fit/fit.js";
import { METHODS, MOST_DIGITS } from "../../math/reference/options.js";
import type { TableOptions } from "../../io/table/table.js";
import { share, whole } from "../../core/options.js";
import { numeric } from "./arguments.js";
import { withStages } from "./stages.js";
import { stdoutStyle } from "./stdout-style.js";
import { addTableOptions } from "./table-options.js";

interface Options extends FitOptions, TableOptions {
  json?: boolean;
  scores?: string;
  html?: string;
}

export function addFit(program: Command): void {
  const command = program
    .command("fit")
    .description("compute the PCA of a table")
    .argument("<data>", "a CSV, JSON or .npy file, or - for standard input")
    .addOption(
      new Option("--k <count>", "keep this many components (default: all)")
        .argParser(numeric(whole(1)))
        .conflicts("variance"),
    )
    .option(
      "--variance <share>",
      "keep the fewest components that explain this share",
      numeric(share),
    )
    .option("--scale", "divide each column by its standard deviation")
    .addOption(new Option("--method <name>", "the algorithm (default: svd)").choices(METHODS))
    .addOption(
      new Option("--digits <count>", "prove this many digits, reading cells as exact decimals")
        .argParser(numeric(whole(1, MOST_DIGITS)))
        .conflicts("method"),
    )
    .option("--json", "print the result as one JSON object and nothing else")
    .option("--scores <file>", "write each row's scores as CSV")
    .option("--html <file>", "write a page with a scree plot, scores, a biplot and outliers");
  addTableOptions(command).action(fit);
}

async function fit(path: string, options: Options): Promise<void> {
  checkOutputs([options.scores, options.html], [path]);
  const [{ readTable }, { fitTable }] = await Promise.all([
    import("../../io/table/read.js"),
    import("../fit/fit.js"),
  ]);
  const printout = await withStages(3, async (begin) => {
    begin("reading the table");
    const table = await readTable(path, { ...options, exact: options.digits !== undefined });
    begin(`fitting ${table.data.length} × ${table.columns.length}`);
    const result = await fitTable(table, options);
    begin("writing the result");
    if (options.scores) {
      await saveFile(options.scores, (await import("../fit/export.js")).scoresCsv(result));
    }
    if (options.html)
      await saveFile(options.html, (await import("../fit/page.js")).fitPage(result));
    return options.json
      ? (await import("../fit/export.js")).replyJson(result)
      : (await import("../fit/summary.js")).summary(result, stdoutStyle());
  });
  await print(printout);
}
