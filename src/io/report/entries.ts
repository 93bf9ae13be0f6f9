/** What a report says of each cause, in the words of every format. */
import { count, listOf, logTail, oneLine, stated, type Fact } from "../../core/phrases.js";
import { printable } from "../../core/printable.js";
import { contrast, inputExcerpts, type Contrast, type Excerpt, type Space } from "./excerpt.js";
import { failuresOf, pairOf, type Cause, type Failure, type Report } from "../../core/report.js";
import { isExcused, seriousnessOf } from "./seriousness.js";
import { requestSettings } from "./wording.js";

export interface Entry {
  /** Its index in `Report.causes`. */
  cause: number;
  title: string;
  /** Its harm, its tier and its onset. Empty for `verify`. */
  seriousness: string;
  /** Whether a baseline or `--require` lets it pass. */
  expected: boolean;
  /** What is wrong on this input. */
  observation: string;
  /** The observation holds the subject's own words, in which a backtick marks no name. */
  quotesSubject: boolean;
  /** k and the options. Empty, like `input`, for `verify`. */
  settings: string;
  input: Excerpt[];
  contrasts: Contrast[];
  log: string[];
  /** Empty without a diagnosis. Names in it are between backticks. */
  remedy: string;
  facts: Fact[];
  /** What to say of the baseline where there is no space for the rest. */
  brief: Fact[];
  /** A command, which must never be wrapped or cut. */
  replay: string;
  /** The lines of a program, likewise. Empty if there is none, or its table is too long to show. */
  reproducer: string[];
}

/** In characters. A longer one is only in the JSON. */
const LONGEST_REPRODUCER = 2000;

const stateOf = ({ earlierCalls }: Cause): string =>
  `This input passes in a fresh process: the failure depends on earlier calls. ${
    earlierCalls
      ? `A replay first sends ${count(earlierCalls.length, "call")} that brought it about.`
      : "Which ones was not found, so only the whole check shows it again."
  }`;

const whatIsNew = (failure: Failure): string =>
  failure.novelty ? `${pairOf(failure)} (${failure.novelty})` : pairOf(failure);

function factsOf(cause: Cause, failures: Failure[], space: Space): Pick<Entry, "facts" | "brief"> {
  const excuses = failures.flatMap(({ expected, diagnosis }) =>
    expected === diagnosis ? "As diagnosed." : (expected ?? []),
  );
  const unexpected = failures.filter(({ expected }) => expected === undefined);
  const isKnown = excuses.length > 0 || failures.some(({ novelty }) => novelty);
  const names = Math.floor(space.width / 18);
  const families = cause.counterexample && listOf(cause.families, names);
  const brief = stated([
    ["New", isKnown && listOf(unexpected.map(whatIsNew), names)],
    ["Expected", listOf([...new Set(excuses)], 2)],
  ]);
  const facts = stated([
    ["State", cause.dependsOnEarlierCalls && stateOf(cause)],
    ["Breaks", listOf(cause.laws, names)],
    ["Seen in", families],
    ...brief,
  ]);
  return { facts, brief };
}

/** One entry for each cause, the most serious first. Those that are allowed come last. */
export function entries(report: Report, space: Space): Entry[] {
  return report.causes
    .map((cause, index): Entry => {
      const { diagnosis, title, observation, counterexample, reproducer } = cause;
      return {
        cause: index,
        title: oneLine(diagnosis?.cause ?? title),
        seriousness: report.seed === undefined ? "" : seriousnessOf(cause),
        expected: isExcused(report, index),
        observation: oneLine(observation),
        quotesSubject: cause.harm === "refuses",
        settings: counterexample ? requestSettings(counterexample) : "",
        input: counterexample ? inputExcerpts(counterexample, space, !cause.ignoresNewData) : [],
        // Each of these is two matrices high.
        contrasts: cause.comparisons.map((each) =>
          contrast(each, { ...space, rows: space.rows - 3 }),
        ),
        log: logTail(cause.log, space.rows),
        remedy: oneLine(diagnosis?.remedy ?? ""),
        ...factsOf(cause, failuresOf(report, index), space),
        reproducer:
          reproducer && reproducer.length <= LONGEST_REPRODUCER
            ? reproducer.split("\n").map(printable)
            : [],
        replay: printable(cause.replay ?? ""),
      };
    })
    .sort((a, b) => Number(a.expected) - Number(b.expected));
}
