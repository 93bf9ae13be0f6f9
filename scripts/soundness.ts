/**
 * `npm run soundness [-- --seeds N NAME...]` runs the default check on the sound subjects with N
 * seeds. Exits 1 unless every check conforms. Those on LAPACK need Python with SciPy.
 */
import { availableParallelism } from "node:os";
import { program } from "commander";
import { markdownTable } from "markdown-table";
import { soundSubjects } from "pcacheck/planted";
import { check, type Declared, type Report, type Target } from "pcacheck";
import { python } from "../src/app/adapters/interpreters.js";
import { numeric } from "../src/app/cli/arguments.js";
import { whole } from "../src/core/options.js";
import { packageFile } from "../src/io/paths.js";
import { choose } from "./choose.js";
import { inParallel } from "./parallel.js";

const onLapack = ["float64", "float32"].map((precision) => ({
  id: `lapack-${precision}`,
  target: { command: [python(), packageFile("properties/planted/sound/lapack.py"), precision] },
}));

const subjects: { id: string; target: Target }[] = [
  ...soundSubjects.map(({ id, create }) => ({ id, target: create })),
  ...onLapack,
];

const GROUPS = ["float64", "float32", "decimals", "with a tolerance"];

const groupOf = ({ precision, tolerance }: Declared): string =>
  tolerance > 0 ? "with a tolerance" : typeof precision === "object" ? "decimals" : precision;

/** One check: whether it accused its subject, and each law's largest error over bound. */
interface Trial {
  accused: boolean;
  cases: number;
  group: string;
  worst: Record<string, number>;
}

function trialOf(where: string, { verdict, reason, causes, cases, laws, subject }: Report): Trial {
  const accused = verdict !== "conforms";
  if (accused) console.log(`ACCUSED ${where}: ${reason ?? verdict}`);
  for (const { law, families, observation } of causes) {
    console.log(`    ${law} on ${families.join(", ")}: ${observation}`);
  }
  const measured = laws.filter(({ worst }) => worst > 0).sort((a, b) => b.worst - a.worst);
  const nearest = measured.map(({ id, worst }) => `${id} ${worst.toPrecision(2)}`);
  console.log(`${where.padEnd(32)}${nearest.slice(0, 3).join(", ")}`);
  const worst = Object.fromEntries(laws.map((law) => [law.id, law.worst]));
  return { accused, cases, group: subject ? groupOf(subject) : "", worst };
}

function table(trials: Trial[]): string {
  const cell = (law: string, group: string): string => {
    const own = trials.filter((trial) => trial.group === group);
    const worst = Math.max(0, ...own.map((trial) => trial.worst[law]));
    return worst > 0 ? worst.toPrecision(2) : "";
  };
  const rows = Object.keys(trials[0]?.worst ?? {})
    .map((law) => [`\`${law}\``, ...GROUPS.map((group) => cell(law, group))])
    .filter(([, ...cells]) => cells.some(Boolean));
  return markdownTable([["law", ...GROUPS], ...rows], { align: ["l", "r", "r", "r", "r"] });
}

program
  .argument("[name...]")
  .option("--seeds <n>", "how many seeds", numeric(whole(1)), 100)
  .option("--from <n>", "the first seed", numeric(whole(0)), 1)
  .option("--families <ids>", "only these, separated by commas", (ids) => ids.split(","))
  .option("--jobs <n>", "how many seeds at once", numeric(whole(1)), availableParallelism())
  .parse();
const { seeds, from, families, jobs } = program.opts<{
  seeds: number;
  from: number;
  families?: string[];
  jobs: number;
}>();
const chosen = choose(subjects, program.args, ({ id }) => [id]);

async function trySeed(seed: number): Promise<Trial[]> {
  const trials: Trial[] = [];
  const memory = new Map();
  for (const { id, target } of chosen) {
    trials.push(trialOf(`${id}, seed ${seed}`, await check(target, { seed, families, memory })));
  }
  return trials;
}

const everySeed = Array.from({ length: seeds }, (_, i) => from + i);
const trials = (await inParallel(everySeed, jobs, trySeed)).flat();
const accusations = trials.filter(({ accused }) => accused).length;
const cases = trials.reduce((sum, trial) => sum + trial.cases, 0);

console.log(`\nWorst error over bound\n\n${table(trials)}`);
console.log(`\n${accusations} of ${trials.length} checks accused, over ${cases} inputs.`);
if (accusations > 0) process.exitCode = 1;
