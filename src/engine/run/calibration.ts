/** Finds a subject's conventions once, on ordinary data that no seed or shard changes. */
import type { Declared } from "../../core/contract.js";
import { OPTION_NAMES, type OptionName } from "../../core/features.js";
import { FIELDS, FORMATS, type Field } from "../../core/fields.js";
import { declaredConventions, type Conventions } from "../../spec/conventions.js";
import { Evidence } from "../../spec/evidence.js";
import { RULES } from "../../spec/features.js";
import { judge } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import type { Problem } from "../../spec/problem.js";
import type { Report } from "../../core/report.js";
import { cross } from "./crossing.js";
import type { Driver, Exchange } from "./driver.js";
import type { Family } from "../../spec/family.js";
import { Sampler } from "./plan.js";

const PROBES_PER_FEATURE = 3;
const DRAWS_PER_FEATURE = 60;

/** A subject that is wrong in a late digit still shows its divisor at this tolerance. */
const ROUGHLY = 1e-4;

export interface Calibration {
  conventions: Conventions;
  /** Those that were declared or that the replies bear out. */
  established: Report["conventions"];
  exchanges: Exchange[];
}

/** A few small problems without options, and a few with each feature that shows a convention. */
export function probesFor(subject: Declared, ordinary: Family): Problem[] {
  const sampler = new Sampler(subject, 0);
  const revealing = OPTION_NAMES.filter(
    (each) => RULES[each].revealing && subject.features.includes(each),
  );
  const sets: OptionName[][] = subject.kernelOnly
    ? [["kernel"]]
    : [[], ...revealing.map((f) => [f])];

  return sets.flatMap((features, set) => {
    const probes: Problem[] = [];
    for (let i = 0; i < DRAWS_PER_FEATURE && probes.length < PROBES_PER_FEATURE; i++) {
      const draw = sampler.draw(ordinary, 0, set * DRAWS_PER_FEATURE + i);
      // A tolerance or a low precision may admit whitening only for the first component.
      const amount = i >= DRAWS_PER_FEATURE / 3 ? "one" : probes.length === 0 ? "all" : "some";
      const problem = draw && cross({ ...draw, amount, features }, subject);
      if (problem && features.every((f) => f in problem.request.options)) probes.push(problem);
    }
    return probes;
  });
}

function promisedFields(exchanges: Exchange[]): Conventions["promised"] {
  const given = (field: Field, kind: Problem["kind"]): boolean =>
    exchanges.some(({ problem, answer }) => problem.kind === kind && answer.fields[field]);
  return {
    linear: FIELDS.filter((field) => given(field, "linear")),
    kernel: FIELDS.filter((field) => FORMATS[field].kernel && given(field, "kernel")),
  };
}

export async function calibrate(
  driver: Driver,
  ordinary: Family,
  laws: readonly Law[],
): Promise<Calibration> {
  const { subject } = driver;
  const exchanges: Exchange[] = [];
  for (const probe of probesFor(subject, ordinary)) {
    if (!driver.deadlines.exhausted) exchanges.push(await driver.ask(probe));
  }

  const brokenUnder = (conventions: Conventions): number =>
    exchanges
      .map(({ problem, answer }) => judge(new Evidence(problem, answer, conventions), laws))
      .reduce((count, { broken }) => count + broken.length, 0);

  const usual = { ...declaredConventions(subject), promised: promisedFields(exchanges) };
  if (subject.divisor && subject.scaleDivisor) {
    const { divisor, scaleDivisor } = subject;
    return { conventions: usual, established: { divisor, scaleDivisor }, exchanges };
  }

  const either = ["n-1", "n"] as const;
  const candidates = (subject.divisor ? [subject.divisor] : either).flatMap((divisor) =>
    (subject.scaleDivisor ? [subject.scaleDivisor] : either).map((scaleDivisor) => {
      const conventions = { ...usual, divisor, scaleDivisor };
      const rough = { ...conventions, tolerance: Math.max(ROUGHLY, usual.tolerance) };
      return { conventions, misfit: brokenUnder(conventions) + brokenUnder(rough) };
    }),
  );
  // On a tie the first wins, which is n − 1.
  const best = candidates.reduce((a, b) => (b.misfit < a.misfit ? b : a));

  const established = <Name extends "divisor" | "scaleDivisor">(
    name: Name,
  ): Conventions[Name] | null => {
    const value = best.conventions[name];
    const rivals = candidates.filter(({ conventions }) => conventions[name] !== value);
    return rivals.every(({ misfit }) => misfit > best.misfit) ? value : null;
  };
  return {
    conventions: {
      ...best.conventions,
      assumed: usual.assumed.filter((name) => !established(name)),
    },
    established: { divisor: established("divisor"), scaleDivisor: established("scaleDivisor") },
    exchanges,
  };
}
