/** The sentences that all formats share. Foreign text has been made printable in each of them. */
import type { Divisor, Request } from "../../core/contract.js";
import { FIELDS, FORMATS, type Field } from "../../core/fields.js";
import { count, listOf, oneLine, stated, type Fact } from "../../core/phrases.js";
import { printable } from "../../core/printable.js";
import { newFailures, pairOf, passes, type Report } from "../../core/report.js";
import { TIERS } from "../../core/tiers.js";
import { qualification } from "./qualification.js";
import { gravest, onData } from "./seriousness.js";

/** "k = 2, scale = true" */
const settings = (values: object): string =>
  Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}`)
    .join(", ");

export const requestSettings = ({ k, options }: Request): string =>
  oneLine(settings({ k, ...options }), 200);

export const subjectName = ({ subject }: Report): string =>
  subject ? oneLine(`${subject.name} ${subject.version ?? ""}`, 100) : "The subject";

/** The verdict, or that a baseline or `--require` lets every failure pass. */
export type Standing = "conforms" | "fails" | "fails as expected" | "incomplete";

export const standing = (report: Report): Standing =>
  report.verdict === "fails" && passes(report) ? "fails as expected" : report.verdict;

/** The standing in a few words, with what "conforms" holds under, or where alone it fails. */
export function qualifiedVerdict(report: Report): string {
  const { verdict, tiers, gone, seed } = report;
  if (verdict === "conforms") return `conforms${qualification(report)}`;
  if (verdict === "incomplete" || (gone && passes(report))) return standing(report);
  const isConfined = tiers.everyday === "conforms" && seed !== undefined;
  return isConfined ? `fails ${onData(TIERS.filter((tier) => tiers[tier] === "fails"))}` : "fails";
}

export function headline(report: Report): string {
  const { laws, causes, cutShort, required, gone, seed } = report;
  const name = subjectName(report);
  const run = laws.filter((law) => law.status !== "not run");
  const broken = run.filter((law) => law.status === "fails").length;
  const score = `${broken} of ${count(run.length, "law")} broken`;
  // A stored result is one input, so its tier is no news.
  const worst = (): string => (seed === undefined ? score : gravest(report));
  const allowance = joined(
    [gone && "as the baseline expects", required && "outside the required tiers"],
    " or ",
  );
  switch (standing(report)) {
    case "conforms":
      return `${name} ${qualifiedVerdict(report)}: ${count(run.length, "law holds", "laws hold")}`;
    case "fails":
      return `${name} fails: ${worst()} (${count(causes.length, "cause")}${cutShort ? "; the run was cut short" : ""})`;
    case "fails as expected":
      return `${name} fails only ${allowance}: ${worst()}`;
    case "incomplete":
      return run.length > 0
        ? `${name} was not checked to the end: ${score} so far`
        : `${name} could not be judged`;
  }
}

/** One of pcacheck's own sentences, in which names are between backticks. Never for foreign text. */
export const withNames = <T>(
  sentence: string,
  prose: (text: string) => T,
  name: (text: string) => T,
): T[] => sentence.split(/`([^`]+)`/).map((part, i) => (i % 2 ? name(part) : prose(part)));

const joined = (parts: (string | false | null | undefined)[], separator = ", "): string =>
  parts.filter(Boolean).join(separator);

const UNCENTRED_SCALES = { rms: "root mean square", sd: "standard deviation" };

const WEIGHTINGS = {
  frequency: "weights are counts of rows",
  reliability: "weights are reliabilities",
  normalised: "weights are made to average 1",
  sum: "with weights it divides by their sum",
  rows: "weights are left out of the divisor, so variances grow with them",
};

const DIVISORS: Record<Divisor, string> = { "n-1": "n − 1", n: "n", "1": "1" };

const CUT_SHORT_ADVICE =
  " No baseline passes such a run: keep these inputs away with `limits` or --skip-family.";

/** What was judged, the terms that the verdict holds under, and the conventions found. */
export function facts(report: Report): Fact[] {
  const { subject, cases, seed, shard, replayed, failures, gone, coverage, cutShort } = report;
  if (!subject) return [];
  const { precision, tolerance, limits } = subject;
  const { divisor, scaleDivisor, uncentredScale, weighting } = report.conventions;
  const families = report.families.filter((family) => family.cases > 0).length;
  const unexpected = newFailures(report).length;
  const expected = failures.filter((failure) => failure.expected !== undefined).length;
  const judged = [
    count(cases, "input") + (families > 1 ? ` from ${families} families` : ""),
    coverage &&
      cases > 0 &&
      !replayed &&
      `up to ${count(coverage.largest.rows, "row")} and ${count(coverage.largest.columns, "column")}`,
    seed !== undefined && !replayed && `seed ${seed}`,
    shard && `shard ${shard.index} of ${shard.count}`,
  ];
  const features = Object.entries(coverage?.features ?? {}).filter(([, inputs]) => inputs > 0);
  const terms = [
    typeof precision === "string" ? precision : count(precision.digits, "digit"),
    `tolerance ${tolerance && tolerance.toExponential()}`,
    subject.rankCutoff ? `rank cut-off ${subject.rankCutoff.toExponential()}` : undefined,
    settings(limits) ? `limits: ${settings(limits)}` : "no limits",
  ];
  const conventions = [
    divisor && `variances divide by ${DIVISORS[divisor]}`,
    scaleDivisor && `scaling uses ${DIVISORS[scaleDivisor]}`,
    uncentredScale && `without centring, it scales by the ${UNCENTRED_SCALES[uncentredScale]}`,
    weighting && WEIGHTINGS[weighting],
    !subject.centers && "data is not centred",
    subject.centers && !subject.scoresCentered && "scores are not centred",
  ];
  const baseline =
    gone && `${count(unexpected, "new failure")}, ${expected} expected, ${gone.length} gone`;
  const tiers = bySentence(TIERS.map((tier) => [tier, report.tiers[tier]])).map((fact) =>
    fact.join(": "),
  );
  const isPlain = seed === undefined || TIERS.every((tier) => report.tiers[tier] === "conforms");
  return stated([
    ["Judged", joined(judged)],
    ["Tiers", !isPlain && joined(tiers, "; ")],
    ["Required", report.required && joined(report.required)],
    ["Features", joined(features.map(([name, inputs]) => `${name} on ${count(inputs, "input")}`))],
    ["Terms", joined(terms)],
    ["Conventions", joined(conventions, "; ")],
    ["Baseline", baseline],
    ["Cut short", cutShort && oneLine(cutShort) + (gone ? CUT_SHORT_ADVICE : "")],
  ]);
}

/** Groups the names that have the same sentence, so that it is said once. */
export function bySentence(pairs: [name: string, sentence: string][], most?: number): Fact[] {
  const sentences = new Set(pairs.map(([, sentence]) => sentence));
  return [...sentences].map((sentence) => [
    listOf(
      pairs.filter((pair) => pair[1] === sentence).map(([name]) => name),
      most,
    ),
    oneLine(sentence),
  ]);
}

const MOST_NAMES = 8;

export const GAPS_TITLE = "Not judged";

/** What was not judged, with how to mend that. Where nothing could be, the reason says why. */
export function gaps({ verdict, laws, coverage }: Report): Fact[] {
  if (verdict === "incomplete") return [];
  const notRun = laws.filter(({ status }) => status === "not run");
  const all = coverage?.gaps ?? notRun.map(({ id, hint = "" }) => ({ what: id, why: hint }));
  // Most libraries have few of the rarer fields, so the laws about those share one sentence.
  const fieldIn = (why: string): Field[] =>
    FIELDS.filter((field) => FORMATS[field].rare && why.startsWith(`Return \`${field}\``));
  const rare = all.flatMap(({ why }) => fieldIn(why)).map((field) => `\`${field}\``);
  const shared = `Return those that the library has of ${rare.join(", ")}.`;
  return bySentence(
    all.map(({ what, why }) => [what, fieldIn(why).length > 0 && rare.length > 1 ? shared : why]),
    MOST_NAMES,
  );
}

/** Why there is no verdict. It may quote a traceback, so its lines are kept. */
export const reasonLines = ({ reason }: Report): string[] =>
  reason ? reason.trimEnd().split(/\r?\n/).map(printable) : [];

export const DIGITS_TITLE = "Correct digits, at worst, of the largest / smallest variance";

export const GONE_TITLE = "Expected, but did not occur (--update-baseline removes them)";

/** The failures that the baseline expects but that did not occur, with its reasons. */
export const goneFailures = ({ gone = [] }: Report): Fact[] =>
  bySentence(gone.map((entry) => [pairOf(entry), entry.reason]));

/** A count of digits that claims no more than was seen. */
export const wholeDigits = (digits: number): string => String(Math.max(0, Math.floor(digits)));

/** The families in which variances were graded. */
export const gradedFamilies = ({
  families,
}: Report): { family: string; largest: number; smallest: number }[] =>
  families.flatMap(({ id, digits }) => (digits ? [{ family: oneLine(id), ...digits }] : []));
