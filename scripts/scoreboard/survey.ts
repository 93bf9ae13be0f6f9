/** Checks a real library, and holds every failure against the defects that have been confirmed. */
import { execa } from "execa";
import { builtIns } from "../../src/app/adapters/built-ins.js";
import { python, rscript } from "../../src/app/adapters/interpreters.js";
import { check } from "../../src/app/api/check.js";
import type { Judgement } from "../../src/spec/judge.js";
import { packageFile } from "../../src/io/paths.js";
import type { Report } from "../../src/core/report.js";
import type { Defect } from "./defect.js";
import { javascriptDefects } from "./javascript.js";
import { pythonAndRDefects } from "./python-and-r.js";

export const defects = [...javascriptDefects, ...pythonAndRDefects];

export const libraries = builtIns
  .map(({ name }) => name)
  .filter((name) => !name.startsWith("reference"));

export interface Survey {
  name: string;
  report: Report;
  /** For each defect, how many inputs broke a law in a way that no other defect accounts for. */
  found: Map<Defect, number>;
  /** Failures that no defect accounts for: each is a new defect or a false alarm. */
  unconfirmed: string[];
}

/** Most libraries are sent the same tables. */
const memory = new Map();

export async function survey(name: string, seed?: number): Promise<Survey> {
  const known = defects.filter(({ subjects }) => subjects.includes(name));
  const found = new Map(known.map((defect) => [defect, 0]));
  const unconfirmed: string[] = [];

  function onFailure({ evidence: { problem }, broken }: Judgement): void {
    const possible = known.filter(({ when }) => when(problem));
    const suspects = broken.map((law) =>
      possible.filter(({ laws }) => laws?.includes(law) ?? true),
    );
    const alone = suspects.filter(({ length }) => length === 1).flat();
    for (const defect of new Set(alone)) found.set(defect, (found.get(defect) ?? 0) + 1);

    const open = broken.filter((_, i) => suspects[i].length === 0);
    if (open.length > 0) unconfirmed.push(`${open.join(", ")}: ${JSON.stringify(problem.request)}`);
  }

  return { name, report: await check(name, { seed, memory, onFailure }), found, unconfirmed };
}

/** What keeps a survey off the scoreboard. */
export const objections = ({ report, found, unconfirmed }: Survey): string[] => [
  ...(report.verdict === "incomplete" ? [`not judged: ${report.reason}`] : []),
  ...[...found].filter(([, inputs]) => inputs === 0).map(([{ title }]) => `not found: ${title}`),
  ...unconfirmed.map((failure) => `not confirmed: ${failure.slice(0, 500)}`),
];

/** A reproducer, without the indentation that it has in its source file. */
export const programOf = ({ reproducer }: Defect): string => reproducer.replace(/^ {6}/gm, "");

/** Runs a reproducer, and returns what it prints. Throws if the defect does not show. */
export async function reproduce(defect: Defect): Promise<string> {
  const [program, ...args] = {
    js: [process.execPath, "--input-type=module"],
    python: [python(), "-"],
    r: [rscript(), "-"],
  }[defect.language];
  const options = { input: programOf(defect), cwd: packageFile(), env: { FORCE_COLOR: "0" } };
  const output = (await execa(program, args, options)).stdout.trim();
  if (!defect.symptom.test(output)) throw new Error(`not reproduced: ${defect.title}\n${output}`);
  return output;
}
