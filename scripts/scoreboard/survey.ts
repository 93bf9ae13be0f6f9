/** Checks a real library, and holds every failure against the defects that have been confirmed. */
import { delimiter } from "node:path";
import { execa } from "execa";
import { python, rscript } from "../../src/app/adapters/interpreters.js";
import { check } from "../../src/app/api/check.js";
import type { Harm, Report } from "../../src/core/report.js";
import type { Seriousness } from "../../src/core/tiers.js";
import { summaryOf } from "../../src/engine/findings/summary.js";
import { packageFile } from "../../src/io/paths.js";
import type { Judgement } from "../../src/spec/judge.js";
import type { Defect } from "./defect.js";
import { heavyDefects } from "./heavy.js";
import { javascriptDefects } from "./javascript.js";
import { installed, type Library } from "./libraries.js";
import { pythonAndRDefects } from "./python-and-r.js";

/** Those that CI can confirm. */
export const builtInDefects = [...javascriptDefects, ...pythonAndRDefects];

export const defects = [...builtInDefects, ...heavyDefects];

export interface Survey extends Library {
  report: Report;
  /** For each defect, what it did on the inputs where no other defect accounts for a broken law. */
  found: Map<Defect, Seriousness[]>;
  /** Failures that no defect accounts for: each is a new defect or a false alarm. */
  unconfirmed: string[];
}

/** Most libraries are sent the same tables. */
const memory = new Map();

export async function survey(library: Library): Promise<Survey> {
  const known = defects.filter(({ subjects }) => subjects.includes(library.name));
  const found = new Map(known.map((defect): [Defect, Seriousness[]] => [defect, []]));
  const unconfirmed: string[] = [];

  function onFailure(judgement: Judgement): void {
    const { problem } = judgement.evidence;
    const { tier, harms } = summaryOf(judgement, "", true);
    const possible = known.filter(({ when }) => when(problem));
    for (const law of judgement.broken) {
      const suspects = possible.filter(({ laws }) => laws?.includes(law) ?? true);
      if (suspects.length === 0) unconfirmed.push(`${law}: ${JSON.stringify(problem.request)}`);
      if (suspects.length === 1) found.get(suspects[0])?.push({ tier, harm: harms[law] as Harm });
    }
  }

  const report = await check(library.target, { memory, onFailure });
  return { ...library, report, found, unconfirmed };
}

/** What keeps a survey off the scoreboard. */
export const objections = ({ report, found, unconfirmed }: Survey): string[] => [
  ...(report.verdict === "incomplete" ? [`not judged: ${report.reason}`] : []),
  ...[...found].filter(([, seen]) => seen.length === 0).map(([{ title }]) => `not found: ${title}`),
  ...unconfirmed.map((failure) => `not confirmed: ${failure.slice(0, 500)}`),
];

/** A reproducer, without the indentation that it has in its source file. */
export const programOf = ({ reproducer }: Defect): string => reproducer.replace(/^ {6}/gm, "");

/** Runs a reproducer, and returns what it prints. Throws if the defect does not show. */
export async function reproduce(defect: Defect): Promise<string> {
  const isHeavy = heavyDefects.includes(defect);
  const [program, ...args] = {
    js: [process.execPath, "--input-type=module"],
    python: [isHeavy ? installed("python") : python(), "-"],
    r: [isHeavy ? installed("Rscript") : rscript(), "-"],
    octave: ["octave-cli", "--quiet"],
  }[defect.language];
  // Spark looks for Java and Python on the PATH.
  const heavy = { PATH: installed("") + delimiter + process.env.PATH, SPARK_LOCAL_IP: "127.0.0.1" };
  const env = { FORCE_COLOR: "0", ...(isHeavy && heavy) };
  const { stdout } = await execa(program, args, {
    input: programOf(defect),
    cwd: packageFile(),
    env,
  });
  if (defect.symptom.test(stdout.trim())) return stdout.trim();
  throw new Error(`not reproduced: ${defect.title}\n${stdout}`);
}
