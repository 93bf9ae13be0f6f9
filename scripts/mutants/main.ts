/**
 * `npm run mutants [-- --mutants N --seed N LIBRARY...]` makes small changes by machine in real
 * libraries, and checks each against a baseline of the unchanged one. Exits 1 if fewer than 95% are
 * caught of those that change a figure which the protocol carries.
 */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { program } from "commander";
import { execa, type Result } from "execa";
import { markdownTable } from "markdown-table";
import pLimit from "p-limit";
import { numeric } from "../../src/app/cli/arguments.js";
import { whole } from "../../src/core/options.js";
import { packageFile } from "../../src/io/paths.js";
import { seededRandom } from "../../src/math/linalg/random.js";
import { choose } from "../choose.js";
import type { Edit, MutatedLibrary, Place, Probed } from "./library.js";
import { mlPca } from "./ml-pca.js";
import { sklearn } from "./sklearn.js";

program
  .argument("[library...]")
  .option("--mutants <n>", "how many of each library", numeric(whole(1)), 60)
  .option("--seed <n>", "which ones", numeric(whole(0)), 1)
  .option("--jobs <n>", "how many at once", numeric(whole(1)), availableParallelism())
  .parse();
const { mutants, seed, jobs } = program.opts<{ mutants: number; seed: number; jobs: number }>();

/** Seconds. A mutant may loop for ever. */
const PATIENCE = 300;

/** A short check is part of the default one, and ends sooner. It is tried first. */
const LENGTHS = [["--runs", "150", "--skip-family", "large,blocks,structured,real-size"], []];

const scratch = mkdtempSync(join(tmpdir(), "mutants-"));
const limit = pLimit(jobs);

const run = ([file, ...args]: string[], place: Place): Promise<Result> =>
  execa(file, args, { ...place, reject: false, timeout: 1000 * PATIENCE });

const check = (subject: string, more: string[], place: Place): Promise<Result> => {
  const baseline = ["--baseline", join(scratch, `${subject.replace(":", "-")}.json`)];
  return run(
    [process.execPath, packageFile("dist/command/main.js"), "check", subject, ...baseline, ...more],
    place,
  );
};

function differs(before: unknown, after: unknown): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return before !== after;
  const size = Math.max(...before.map(Math.abs).filter(Number.isFinite), 0);
  const isSame = (x: number, i: number): boolean =>
    x === after[i] || Math.abs(x - after[i]) <= 1e-7 * size;
  return before.length !== after.length || !before.every(isSame);
}

interface Outcome {
  description: string;
  /** Whether a figure changed that the protocol carries, and which other calls changed. */
  inside: boolean;
  outside: string[];
  /** The probe crashed or hung, so every call counts as changed. */
  isUnprobed?: boolean;
  caught?: boolean;
  caughtByOwnTests?: boolean;
}

async function isCaught(
  { subjects }: MutatedLibrary,
  lengths: string[][],
  place: Place,
): Promise<boolean> {
  for (const length of lengths)
    for (const subject of subjects) if ((await check(subject, length, place)).failed) return true;
  return false;
}

async function outcomeOf(
  library: MutatedLibrary,
  { file, start, end, replacement }: Edit,
  sound: Probed,
): Promise<Outcome> {
  const source = readFileSync(file, "utf8");
  const changed = { file, source: source.slice(0, start) + replacement + source.slice(end) };
  const place = library.plant(mkdtempSync(join(scratch, "mutant-")), changed);
  const [was, now] = [source.slice(start, end), replacement].map((text) =>
    text.replace(/\s+/g, " ").slice(0, 60),
  );
  const description = `${basename(file)}:${source.slice(0, start).split("\n").length} \`${was}\` → \`${now}\``;

  const probed = await run(library.probe, place);
  const results: Probed = probed.failed
    ? { inside: {}, outside: {} }
    : JSON.parse(String(probed.stdout));
  const changedIn = (side: keyof Probed): string[] =>
    Object.keys(sound[side]).filter((call) => differs(sound[side][call], results[side][call]));
  const inside = changedIn("inside").length > 0;
  const outside = [...new Set(changedIn("outside").map((call) => call.split(" | ")[0]))];
  if (!inside && outside.length === 0) return { description, inside, outside };

  // No longer check would reach what the protocol cannot ask for.
  const caught = await isCaught(library, inside ? LENGTHS : LENGTHS.slice(0, 1), place);
  const caughtByOwnTests = library.ownTests && (await run(library.ownTests, place)).failed;
  console.log(
    `${caught ? "caught  " : "SURVIVES"} ${description}${inside ? "" : " (outside the protocol)"}`,
  );
  return { description, inside, outside, isUnprobed: probed.failed, caught, caughtByOwnTests };
}

async function outcomesFor(library: MutatedLibrary): Promise<Outcome[]> {
  const place = library.plant(mkdtempSync(join(scratch, "sound-")));
  const demand = async (what: string, result: Promise<Result>): Promise<string> => {
    const { failed, stdout, stderr } = await result;
    return failed
      ? program.error(`Unchanged, ${library.name} fails ${what}:\n${stdout}${stderr}`)
      : String(stdout);
  };
  const sound = JSON.parse(await demand("its probe", run(library.probe, place)));
  // The short check must pass the baseline too, or it would seem to catch every mutant.
  await limit.map(library.subjects, async (subject) => {
    await demand(subject, check(subject, ["--update-baseline"], place));
    await demand(`a short check of ${subject}`, check(subject, LENGTHS[0], place));
  });
  if (library.ownTests) await demand("its own tests", run(library.ownTests, place));

  const random = seededRandom(seed);
  const shuffled = (await library.edits())
    .map((edit) => ({ edit, place: random() }))
    .sort((a, b) => a.place - b.place);
  return limit.map(shuffled.slice(0, mutants), ({ edit }) => outcomeOf(library, edit, sound));
}

const share = (some: Outcome[], by: "caught" | "caughtByOwnTests"): string =>
  some.some((each) => each[by] === undefined)
    ? "–"
    : `${some.filter((each) => each[by]).length} of ${some.length}`;

function reasonFor({ isUnprobed, inside, outside }: Outcome): string {
  if (isUnprobed) return "some call crashes or hangs, but none that a check makes";
  return inside
    ? "it changes a figure that the protocol carries"
    : `it changes only ${outside.join(", ")}`;
}

const rows: string[][] = [];
const survivors: string[] = [];
try {
  for (const library of choose([mlPca, sklearn], program.args, ({ name }) => [name])) {
    const outcomes = await outcomesFor(library);
    const inside = outcomes.filter((each) => each.inside);
    const outside = outcomes.filter((each) => !each.inside && each.outside.length > 0);
    const shares = [inside, outside].flatMap((some) => [
      share(some, "caught"),
      share(some, "caughtByOwnTests"),
    ]);
    rows.push([library.name, String(outcomes.length), ...shares]);
    for (const each of [...inside, ...outside].filter(({ caught }) => !caught)) {
      survivors.push(`- ${each.description}: ${reasonFor(each)}`);
    }
    if (inside.filter(({ caught }) => caught).length < 0.95 * inside.length) process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true });
}
const head = [
  "library",
  "mutants",
  "in the protocol: pcacheck",
  "own tests",
  "outside it: pcacheck",
  "own tests",
];
console.log(
  `\n${markdownTable([head, ...rows])}\n\nSurvivors\n\n${survivors.join("\n") || "None."}`,
);
