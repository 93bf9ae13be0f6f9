/**
 * `npm run faults [-- --seed N NAME...]` runs the default check on planted faults. A name is a
 * fault, a kind, `planted` or `reported`. Exits 1 on a miss, on a wrong diagnosis, or if a law
 * holds that the fault is listed to break.
 */
import { availableParallelism } from "node:os";
import { program } from "commander";
import { faults, reportedFaults, type Fault } from "pcacheck/planted";
import { check, type Report } from "pcacheck";
import { whole } from "../src/core/options.js";
import { numeric } from "../src/app/cli/arguments.js";
import { choose } from "./choose.js";
import { inParallel } from "./parallel.js";

/** The most cells that a person can be expected to check by hand. */
const FEW_CELLS = 24;

interface Score {
  caught: boolean;
  laws: string[];
  /** Those that it is listed to break, and did not. */
  unbroken: string[];
  /** Of the smallest counterexample's `data`. */
  cells: number;
  causes: number;
  /** A `condition` says on which inputs it fails, but not why. */
  diagnosis: "right" | "condition" | "none" | "wrong";
  diagnosed: string[];
}

function score(fault: Fault, { verdict, failures, causes }: Report): Score {
  const diagnosed = [...new Set(causes.flatMap(({ diagnosis }) => diagnosis?.id ?? []))];
  const truths: string[] = fault.diagnoses;
  const allTrue = diagnosed.every((id) => truths.includes(id));
  const laws = [...new Set(failures.map(({ law }) => law))];
  return {
    caught: verdict === "fails",
    laws,
    unbroken: fault.breaks.filter((law) => !laws.includes(law)),
    cells: Math.min(...causes.map((cause) => cause.counterexample?.data.flat().length ?? Infinity)),
    causes: causes.length,
    diagnosis: !allTrue
      ? "wrong"
      : diagnosed.some((id) => id !== "only-when")
        ? "right"
        : diagnosed.length > 0
          ? "condition"
          : "none",
    diagnosed,
  };
}

function describe(fault: Fault, score: Score): string {
  const { caught, laws, unbroken, cells, diagnosis, diagnosed } = score;
  const name = fault.id.padEnd(36);
  if (!caught) return `${name}MISSED: ${fault.summary}`;
  const truths = diagnosis === "right" ? "" : ` (true: ${fault.diagnoses.join(", ") || "none"})`;
  return [
    `${name}caught on ${String(cells).padStart(5)} cells; diagnosis ${[diagnosis, ...diagnosed].join(" ")}${truths}`,
    `    failed: ${laws.join(", ")}${unbroken.length > 0 ? `; BUT NOT: ${unbroken.join(", ")}` : ""}`,
  ].join("\n");
}

function printTotals(scores: Score[]): void {
  const total = (label: string, counts: (score: Score) => boolean): void => {
    const count = scores.filter(counts).length;
    const percent = Math.round((100 * count) / scores.length);
    console.log(`${label.padEnd(36)}${count} of ${scores.length} (${percent}%)`);
  };
  console.log();
  total("caught", ({ caught }) => caught);
  total("by every law listed", ({ unbroken }) => unbroken.length === 0);
  total(`shown on ${FEW_CELLS} cells or fewer`, ({ cells }) => cells <= FEW_CELLS);
  total("reported as one cause", ({ causes }) => causes === 1);
  total("right diagnosis", ({ diagnosis }) => diagnosis === "right");
  total("only a condition", ({ diagnosis }) => diagnosis === "condition");
  total("no diagnosis", ({ diagnosis }) => diagnosis === "none");
  total("wrong diagnosis", ({ diagnosis }) => diagnosis === "wrong");
  const failed = new Set(scores.flatMap(({ laws }) => laws));
  console.log(`${"laws seen to fail".padEnd(36)}${failed.size}: ${[...failed].sort().join(", ")}`);
}

program
  .argument("[name...]")
  .option("--seed <n>", "the seed of every check", numeric(whole(0)))
  .option("--jobs <n>", "how many faults at once", numeric(whole(1)), availableParallelism())
  .parse();
const { seed, jobs } = program.opts<{ seed?: number; jobs: number }>();
const chosen = choose([...faults, ...reportedFaults], program.args, (fault) => [
  fault.id,
  fault.kind,
  "source" in fault ? "reported" : "planted",
]);

const memory = new Map();
const scores = await inParallel(chosen, jobs, async (fault) => {
  const report = await check(fault.create, {
    seed,
    memory,
    ...(fault.deep && { families: ["deep"] }),
  });
  const result = score(fault, report);
  const causes = report.causes.map(
    ({ harm, tier, diagnosis, title, onset }) =>
      `    ${harm} on ${tier}${onset ? `, ${onset}` : ""}: ${diagnosis?.cause ?? title}`,
  );
  console.log([describe(fault, result), ...causes].join("\n"));
  return result;
});
printTotals(scores);
const isBad = ({ caught, unbroken, diagnosis }: Score): boolean =>
  !caught || unbroken.length > 0 || diagnosis === "wrong";
if (scores.some(isBad)) process.exitCode = 1;
