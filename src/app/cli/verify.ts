import { Option, type Command } from "commander";
import { InputError } from "../../core/errors.js";
import type { SizeLimits } from "../../io/table/limits.js";
import type { TableOptions } from "../../io/table/table.js";
import type { FieldFiles } from "./result-files.js";
import type { VerifyOptions } from "../../engine/verify/result.js";
import { number } from "./arguments.js";
import { addReportOptions, checkReportFiles, deliverReport } from "./report-options.js";
import type { ReportOptions } from "./report-options.js";
import { withStages } from "./stages.js";
import { addTableOptions } from "./table-options.js";

interface Options extends VerifyOptions, FieldFiles, TableOptions, ReportOptions {
  center: boolean;
}

/** A decimal takes far more memory than a double. */
const IN_DECIMALS: SizeLimits = { cells: 500_000, purpose: "for a result in decimals" };

const choice = (flags: string, help: string, choices: string[]): Option =>
  new Option(flags, help).choices(choices);

export function addVerify(program: Command): void {
  const command = program
    .command("verify")
    .description("judge a stored PCA on its data")
    .argument("<data>", "a CSV, JSON or .npy file, or - for standard input")
    .argument("<result>", "a reply as JSON, or a table of the components");
  addReportOptions(command)
    .optionsGroup("More of the result, each as a table:")
    .option("--variances <file>", "variances or standard deviations")
    .option("--singular-values <file>", "singular values")
    .option("--ratios <file>", "shares of the total variance")
    .option("--scores <file>", "scores, one line for each row of the data")
    .optionsGroup("How it was made:")
    .addOption(choice("--precision <type>", "its arithmetic", ["float64", "float32"]))
    .option("--decimals <count>", "it was rounded to this many decimals", number)
    .option("--tolerance <t>", "the ‖Cv − λv‖/λ₁ that its solver promises", number)
    .option("--scale", "the columns were scaled (default: found out)")
    .option("--no-scale", "they were not")
    .addOption(choice("--divisor <divisor>", "of its variances", ["n-1", "n", "1"]))
    .option("--no-center", "it is a truncated SVD")
    .option("--whiten", "its scores have variance 1");
  addTableOptions(command).action(verifyFiles);
}

async function verifyFiles(dataPath: string, resultPath: string, options: Options): Promise<void> {
  const { variances, singularValues, ratios, scores } = options;
  const inputs = [dataPath, resultPath, variances, singularValues, ratios, scores];
  if (inputs.filter((path) => path === "-").length > 1) {
    throw new InputError("only one file can come from standard input");
  }
  checkReportFiles(options, inputs);
  const [{ readTable }, { readResult, componentsOf }, { verify }] = await Promise.all([
    import("../../io/table/read.js"),
    import("./result-files.js"),
    import("../api/verify.js"),
  ]);

  const report = await withStages(2, async (begin) => {
    begin("reading the files");
    const { result, components } = await readResult(resultPath, options, options);
    const { precision, decimals, tolerance, scale, divisor, whiten, center } = options;
    const exact = typeof (precision ?? result.precision) === "object";
    const table = await readTable(dataPath, {
      ...options,
      exact,
      limits: exact ? IN_DECIMALS : undefined,
    });
    const layout = components && componentsOf(components, table);

    begin(`proving the PCA of ${table.data.length} × ${table.columns.length} and judging`);
    const found = await verify(
      table.exact ?? table.data,
      {
        name: resultPath === "-" ? undefined : resultPath,
        ...result,
        ...(layout && { components: layout.components }),
      },
      {
        precision,
        decimals,
        tolerance,
        scale,
        divisor,
        whiten,
        centers: center && undefined,
        componentsIn: layout?.componentsIn,
      },
    );
    return {
      ...found,
      notes: [...found.notes, ...table.notes.map((note) => `${table.source}: ${note}`)],
    };
  });
  await deliverReport(report, options);
}
