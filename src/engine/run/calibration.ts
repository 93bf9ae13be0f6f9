/** Finds a subject's conventions once, on ordinary data that no seed or shard changes. */
import type { Declared, Weighting } from "../../core/contract.js";
import { OPTION_NAMES, type OptionName } from "../../core/features.js";
import { FIELDS, FORMATS, OF_MODEL, type Field } from "../../core/fields.js";
import { declaredConventions, type Conventions } from "../../spec/conventions.js";
import { Evidence } from "../../spec/evidence.js";
import { RULES } from "../../spec/features.js";
import { judge } from "../../spec/judge.js";
import type { Law } from "../../spec/statement.js";
import { Problem } from "../../spec/problem.js";
import type { Report } from "../../core/report.js";
import { admissible } from "./admissible.js";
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

/** No options, each feature that shows a convention, and each pair that shows one more. */
function revealingSets({ features, kernelOnly }: Declared): OptionName[][] {
  const single = OPTION_NAMES.filter((each) => RULES[each].revealing).map((each) => [each]);
  const sets: OptionName[][] = [[], ...single, ["center", "scale"], ["weights", "scale"]];
  return kernelOnly
    ? [["kernel"]]
    : sets.filter((set) => set.every((each) => features.includes(each)));
}

/** A few small problems with each of those, which may be sent under any convention. */
export function probesFor(declared: Declared, ordinary: Family): Problem[] {
  const subject: Declared = { uncentredScale: "sd", ...declared };
  const [sampler, sets] = [new Sampler(subject, 0), revealingSets(subject)];

  return sets.flatMap((features, set) => {
    const probes: Problem[] = [];
    for (let i = 0; i < DRAWS_PER_FEATURE && probes.length < PROBES_PER_FEATURE; i++) {
      const draw = sampler.draw(ordinary, 0, set * DRAWS_PER_FEATURE + i);
      // A tolerance or a low precision may admit whitening only for the first component.
      const amount = i >= DRAWS_PER_FEATURE / 3 ? "one" : probes.length === 0 ? "all" : "some";
      const problem = draw && cross({ ...draw, amount, features }, subject);
      if (problem && features.every((f) => f in problem.request.options)) probes.push(problem);
    }
    // The same data at once again, without the options, exposes a cache that is keyed on the data alone.
    const last = features.length > 0 ? probes.at(-1) : undefined;
    const again = last?.asking(last.k, {});
    return again && admissible(again, subject) ? [...probes, again] : probes;
  });
}

function promisedFields(exchanges: Exchange[], found: string[]): Conventions["promised"] {
  const given = (field: Field, kind: Problem["kind"]): boolean =>
    exchanges.some(
      ({ problem, answer }) =>
        problem.kind === kind && (answer.fields[field] || found.includes(field)),
    );
  return {
    linear: FIELDS.filter((field) => given(field, "linear")),
    kernel: FIELDS.filter((field) => FORMATS[field].kernel && given(field, "kernel")),
  };
}

/** The values that some conventions may have, the most usual first. */
type Choices = { [Name in keyof Conventions]?: Conventions[Name][] };

/** The exchange with the truth that these conventions give it. */
function under({ uncentredScale }: Conventions, exchange: Exchange): Exchange {
  const { request, setting, centers } = exchange.problem;
  if (centers || !request.options.scale) return exchange;
  return { ...exchange, problem: new Problem(request, { ...setting, uncentredScale }) };
}

/** The choice under which the fewest laws break, and the names for which no other value does as well. */
function settle(
  usual: Conventions,
  choices: Choices,
  exchanges: Exchange[],
  laws: readonly Law[],
): { conventions: Conventions; shown: string[] } {
  const candidates = Object.entries(choices).reduce(
    (all, [name, values]) =>
      all.flatMap((each) => values.map((value) => ({ ...each, [name]: value }))),
    [usual],
  );
  const brokenUnder = (conventions: Conventions): number =>
    exchanges
      .map((exchange) => under(conventions, exchange))
      .map(({ problem, answer }) => judge(new Evidence(problem, answer, conventions), laws))
      .reduce((count, { broken }) => count + broken.length, 0);
  const tolerance = Math.max(ROUGHLY, usual.tolerance);
  const misfits = candidates.map((each) =>
    candidates.length > 1 ? brokenUnder(each) + brokenUnder({ ...each, tolerance }) : 0,
  );

  const [best, ...asGood] = candidates.filter((_, i) => misfits[i] === Math.min(...misfits));
  const names = Object.keys(choices) as (keyof Conventions)[];
  return {
    conventions: best,
    shown: names.filter((name) => asGood.every((each) => each[name] === best[name])),
  };
}

const WEIGHTINGS: Weighting[] = ["frequency", "reliability", "normalised", "sum", "rows"];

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
  const usual = {
    ...declaredConventions(subject),
    promised: promisedFields(exchanges, driver.found),
  };
  const weighted = exchanges.filter(({ problem }) => problem.request.options.weights);
  const plain = exchanges.filter((each) => !weighted.includes(each));
  const scalesUncentred = plain.some(
    ({ problem }) => !problem.centers && problem.request.options.scale,
  );

  const first = settle(
    usual,
    {
      divisor: subject.divisor ? [subject.divisor] : ["n-1", "n"],
      scaleDivisor: subject.scaleDivisor ? [subject.scaleDivisor] : ["n-1", "n"],
      ...(scalesUncentred && !subject.uncentredScale && { uncentredScale: ["rms", "sd"] }),
      ...(OF_MODEL.some((field) => usual.promised.linear.includes(field)) && {
        modelOverN: [false, true],
      }),
    },
    plain,
    laws,
  );
  const [unscaled, scaled] = [false, true].map((scale) =>
    weighted.filter(({ problem }) => Boolean(problem.request.options.scale) === scale),
  );
  const second = settle(first.conventions, { weighting: WEIGHTINGS }, unscaled, laws);
  const { conventions } = settle(second.conventions, { scaleWeighting: WEIGHTINGS }, scaled, laws);

  const { divisor, scaleDivisor, uncentredScale, weighting } = conventions;
  const isShown = (name: keyof Conventions): boolean =>
    [...first.shown, ...second.shown].includes(name);
  if (uncentredScale === "sd") driver.adopt({ uncentredScale });
  return {
    conventions: { ...conventions, assumed: usual.assumed.filter((name) => !isShown(name)) },
    established: {
      divisor: isShown("divisor") ? divisor : null,
      scaleDivisor: isShown("scaleDivisor") ? scaleDivisor : null,
      ...((subject.uncentredScale || isShown("uncentredScale")) && { uncentredScale }),
      ...(isShown("weighting") && { weighting }),
    },
    exchanges: exchanges.map((exchange) => under(conventions, exchange)),
  };
}
