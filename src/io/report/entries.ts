/** What a report says of each cause, in the words of every format. */
import { count, listOf, logTail, oneLine, stated, type Fact } from "../../core/phrases.js";
import { printable } from "../../core/printable.js";
import { contrasts, inputExcerpts, type Contrast, type Excerpt, type Space } from "./excerpt.js";
import { pairOf, type Cause, type Failure, type Report } from "../../core/report.js";
import { requestSettings } from "./wording.js";

export interface Entry {
  /** Its index in `Report.causes`. */
  cause: number;
  title: string;
  /** Whether the baseline expects every failure that has this cause. */
  expected: boolean;
  /** What is wrong on this input. */
  observation: string;
  /** k and the options. Empty, like `input`, for `verify`. */
  settings: string;
  input: Excerpt[];
  contrasts: Contrast[];
  log: string[];
  /** Empty without a diagnosis. Names in it are between backticks. */
  remedy: string;
  facts: Fact[];
  /** The one fact to give where there is no space for the rest. */
  brief: Fact[];
  /** A command, which must never be wrapped or cut. */
  replay: string;
}

const stateOf = ({ earlierCalls }: Cause): string =>
  `This input passes in a fresh process: the failure depends on earlier calls. ${
    earlierCalls
      ? `A replay first sends ${count(earlierCalls.length, "call")} that brought it about.`
      : "Which ones was not found, so only the whole check shows it again."
  }`;

const whatIsNew = (failure: Failure): string =>
  failure.novelty ? `${pairOf(failure)} (${failure.novelty})` : pairOf(failure);

function factsOf(
  cause: Cause,
  failures: Failure[],
  space: Space,
): Pick<Entry, "expected" | "facts" | "brief"> {
  const excuses = failures.flatMap(({ expected, diagnosis }) =>
    expected === diagnosis ? "As diagnosed." : (expected ?? []),
  );
  const unexpected = failures.filter(({ expected }) => expected === undefined);
  const expected = failures.length > 0 && unexpected.length === 0;
  const isKnown = excuses.length > 0 || failures.some(({ novelty }) => novelty);
  const names = Math.floor(space.width / 14);
  const families = cause.counterexample && listOf(cause.families, names);
  const laws = stated([["Breaks", listOf(cause.laws, names)]]);
  const reasons = stated([["Expected", listOf([...new Set(excuses)], 2)]]);
  const facts = stated([
    ["State", cause.dependsOnEarlierCalls && stateOf(cause)],
    ...laws,
    ["Seen in", families],
    ["New", isKnown && listOf(unexpected.map(whatIsNew), names)],
    ...reasons,
  ]);
  return { expected, facts, brief: expected ? reasons : laws };
}

/** One entry for each cause; those that the baseline expects come last. */
export function entries(report: Report, space: Space): Entry[] {
  return report.causes
    .map((cause, index): Entry => {
      const { diagnosis, observation, counterexample } = cause;
      const failures = report.failures.filter((failure) => failure.cause === index);
      const statement = report.laws.find(({ id }) => id === cause.law)?.statement;
      return {
        cause: index,
        title: oneLine(diagnosis?.cause ?? `${cause.law} does not hold: “${statement}”`),
        observation: oneLine(observation),
        settings: counterexample ? requestSettings(counterexample) : "",
        input: counterexample ? inputExcerpts(counterexample, space, !cause.ignoresNewData) : [],
        // Each of these is two matrices high.
        contrasts: contrasts(cause.comparisons, { ...space, rows: space.rows - 3 }),
        log: logTail(cause.log, space.rows),
        remedy: oneLine(diagnosis?.remedy ?? ""),
        ...factsOf(cause, failures, space),
        replay: printable(cause.replay ?? ""),
      };
    })
    .sort((a, b) => Number(a.expected) - Number(b.expected));
}
