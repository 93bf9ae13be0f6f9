/**
 * `npm run soundness [-- --seeds N NAME...]` runs the default check on the sound subjects with the
 * seeds 1 to N. Exits 1 unless every check conforms.
 */
import { program } from "commander";
import { soundSubjects } from "pcacheck/planted";
import { check, type Report } from "pcacheck";
import { whole } from "../src/core/options.js";
import { numeric } from "../src/app/cli/arguments.js";
import { choose } from "./choose.js";

/** One law's largest error over bound in one check. */
interface Margin {
  law: string;
  worst: number;
  where: string;
}

const worstOf = (margins: Margin[]): Margin =>
  margins.reduce((a, b) => (b.worst > a.worst ? b : a), { law: "none", worst: 0, where: "" });

function printAccusation(where: string, { verdict, reason, causes }: Report): void {
  console.log(`ACCUSED ${where}: ${reason ?? verdict}`);
  for (const { law, families, observation } of causes) {
    console.log(`    ${law} on ${families.join(", ")}: ${observation}`);
  }
}

program
  .argument("[name...]")
  .option("--seeds <n>", "how many seeds", numeric(whole(0)), 100)
  .option("--families <ids>", "only these, separated by commas", (ids) => ids.split(","))
  .parse();
const { seeds, families } = program.opts<{ seeds: number; families?: string[] }>();
const chosen = choose(soundSubjects, program.args, ({ id }) => [id]);

const margins: Margin[] = [];
let [accusations, cases] = [0, 0];
for (const { id, create } of chosen) {
  const own: Margin[] = [];
  for (let seed = 1; seed <= seeds; seed++) {
    const report = await check(create, { seed, families });
    const where = `${id}, seed ${seed}`;
    cases += report.cases;
    own.push(...report.laws.map(({ id: law, worst }) => ({ law, worst, where })));
    if (report.verdict !== "conforms") {
      accusations++;
      printAccusation(where, report);
    }
  }
  const { law, worst } = worstOf(own);
  console.log(`${id.padEnd(28)}worst error over bound ${worst.toPrecision(2)} (${law})`);
  margins.push(...own);
}

console.log("\nWorst error over bound, by law");
for (const law of new Set(margins.map((margin) => margin.law))) {
  const { worst, where } = worstOf(margins.filter((margin) => margin.law === law));
  console.log(`${law.padEnd(28)}${worst.toPrecision(2).padEnd(10)}${where}`);
}
console.log(`\n${accusations} of ${chosen.length * seeds} checks accused, over ${cases} inputs.`);
if (accusations > 0) process.exitCode = 1;
