/** A whole check: calibrate, judge every input, find the causes, shrink, and report. */
import { InputError, SubjectError } from "../../core/errors.js";
import { isSharp } from "../../spec/harm.js";
import { withGates } from "../../spec/judge.js";
import { REPORT_VERSION, type Report, type Tier } from "../../core/report.js";
import { TIERS } from "../../core/tiers.js";
import { logTail } from "../../core/phrases.js";
import type { Connection } from "../subject/connection.js";
import { admitted } from "./admissible.js";
import { calibrate } from "./calibration.js";
import { Predictions } from "../diagnosis/predictions.js";
import { Experiment } from "../experiments/experiment.js";
import { findCauses, type FoundCause } from "../findings/causes.js";
import { isHuge, requestFor } from "./cells.js";
import { Driver } from "./driver.js";
import type { Family } from "../../spec/family.js";
import { coverageOf } from "../findings/coverage.js";
import { findingsOf, type Findings } from "../findings/findings.js";
import { reproducerOf } from "../findings/reproducer.js";
import { Harness } from "./harness.js";
import { requestOf, Results, type JudgedCase } from "../findings/results.js";
import { Sampler, visits, type Case } from "./plan.js";
import { outOfRange } from "./range.js";
import { runCases, type Interruptions } from "./run.js";
import type { Replay, Settings, Suite } from "./settings.js";
import { notesOn, notesOnFound, whyCutShort, whyUnjudged } from "./shortfalls.js";
import { inquireIntoEach } from "../findings/inquiry.js";

const record = (results: Results, judged: JudgedCase): void =>
  results.record(judged, { sharp: isSharp(judged.evidence), keep: !isHuge(requestOf(judged)) });

async function judgeFamilies(
  harness: Harness,
  results: Results,
  { families, runs, seed, shard = { index: 1, count: 1 }, memory, onProgress, onFailure }: Settings,
): Promise<Interruptions> {
  const { driver } = harness;
  const sampler = new Sampler(driver.subject, seed, memory);
  const planned = visits(families, runs).filter((_, i) => i % shard.count === shard.index - 1);
  const total = planned.reduce((sum, { cases }) => sum + cases, 0);

  function* cases(givenUp: (family: Family) => boolean): Generator<Case> {
    for (const visit of planned)
      if (!givenUp(visit.family)) yield* sampler.casesOf(visit, families);
  }
  return runCases(cases, driver, (family, exchange) => {
    const judged = harness.judge(family, exchange);
    record(results, judged);
    if (judged.broken.length > 0) onFailure?.(judged);
    onProgress?.({
      stage: "judging",
      done: results.summaries.length,
      total,
      failed: results.failedCases,
      worst: results.worstEveryday,
    });
  });
}

async function judgeReplays(
  harness: Harness,
  results: Results,
  replays: readonly Replay[],
): Promise<void> {
  const { driver } = harness;
  for (const { request, family = "replay", earlierCalls = [] } of replays) {
    const problem = admitted(request, driver.subject);
    if (!problem) {
      throw new InputError(
        "this subject cannot be sent the request to replay: it is outside the subject's features or limits, or has no single right answer",
      );
    }
    const calls = earlierCalls.map((call) => requestFor(driver.subject.precision, call));
    record(results, harness.judge(family, await driver.askAfresh(problem, calls)));
  }
}

/** For the experiments that tell one cause from another, in small requests. */
const SORTING_EFFORT = 4000;

async function causesOf(
  results: Results,
  harness: Harness,
  { replay, onProgress }: Settings,
): Promise<FoundCause[]> {
  const { failing, passing, failedCases: failed } = results;
  const experiment = new Experiment(harness, SORTING_EFFORT);
  const predictions = new Predictions(
    experiment,
    replay?.flatMap(({ diagnosis }) => diagnosis ?? []),
  );
  const causes = await findCauses(failing, predictions, experiment);
  return inquireIntoEach(
    { harness, predictions, causes, passing, keepsInput: replay !== undefined },
    (done) => onProgress?.({ stage: "shrinking", done, total: causes.length, failed }),
  );
}

async function examine(connection: Connection, settings: Settings, suite: Suite): Promise<Report> {
  const { laws, families, replay, shard, require: required } = settings;
  const driver = new Driver(connection, settings.timeout);
  for (const { request } of replay ?? []) {
    const excess = outOfRange(request, driver.subject);
    if (excess) throw new InputError(`the request cannot be replayed: ${excess}`);
  }
  const { conventions, established, exchanges } = await calibrate(
    driver,
    suite.ordinary,
    suite.laws,
  );
  const harness = new Harness(driver, conventions, withGates(laws, suite.laws));
  const results = new Results();

  let interruptions: Interruptions = { tooSlow: [], givenUp: [] };
  if (replay) await driver.unlessStopped(() => judgeReplays(harness, results, replay));
  else interruptions = await judgeFamilies(harness, results, settings);

  // The probes are not counted as inputs, but a subject does not get away with failing only them.
  if (
    !replay &&
    results.failedCases === 0 &&
    (families.includes(suite.ordinary) || driver.deadlines.exhausted)
  ) {
    const probes = exchanges.map((exchange) => harness.judge(suite.ordinary.id, exchange));
    for (const probe of probes) if (probe.broken.length > 0) record(results, probe);
  }

  const notes = [...notesOnFound(connection), ...notesOn(interruptions, settings)];
  const cutShort = replay ? undefined : whyCutShort(results, interruptions, driver.deadlines);
  const causes = await causesOf(results, harness, settings);

  const seen = results.summaries.map(({ family }) => family);
  const familyIds = [...new Set([...(replay ? [] : families.map(({ id }) => id)), ...seen])];
  const findings = findingsOf(results, causes, laws, familyIds, harness.laws);
  const [{ subject }, { readsFiles = false, scriptFor }] = [driver, connection];
  for (const cause of findings.causes) {
    const reproducer =
      scriptFor && (await driver.unlessStopped(() => reproducerOf(cause, subject, scriptFor)));
    if (reproducer) cause.reproducer = reproducer;
  }
  const coverage = coverageOf({
    subject,
    readsFiles,
    suite,
    settings,
    results,
    findings,
    interruptions,
  });
  return {
    ...emptyReport(settings),
    ...findings,
    ...(findings.verdict === "incomplete" && { reason: whyUnjudged(findings, coverage, notes) }),
    ...(required && requiring(required, findings)),
    ...(cutShort && { cutShort }),
    ...(driver.stoppedBy && { verdict: "incomplete", reason: reasonFor(driver.stoppedBy) }),
    ...(shard && { shard }),
    subject,
    conventions: established,
    notes,
    coverage,
  };
}

/** A gate on tiers of which none was judged must not pass. */
function requiring(tiers: readonly Tier[], { tiers: status }: Findings): Partial<Report> {
  const required = TIERS.filter((tier) => tiers.includes(tier));
  if (required.some((tier) => status[tier] !== "not judged")) return { required };
  return {
    required,
    verdict: "incomplete",
    reason: `No input of this run was in a required tier: ${required.join(", ")}.`,
  };
}

const reasonFor = ({ message, log }: SubjectError): string =>
  [message, ...logTail(log, 20).map((line) => `│ ${line}`)].join("\n");

const emptyReport = ({ seed, replay }: Settings): Report => ({
  schemaVersion: REPORT_VERSION,
  verdict: "incomplete",
  subject: null,
  seed,
  ...(replay && { replayed: true }),
  cases: 0,
  conventions: { divisor: null, scaleDivisor: null },
  notes: [],
  failures: [],
  causes: [],
  tiers: {
    everyday: "not judged",
    large: "not judged",
    degenerate: "not judged",
    extreme: "not judged",
  },
  laws: [],
  families: [],
});

/** A subject that does not start, or breaks the protocol, gets the verdict "incomplete". */
export function incompleteReport(
  error: unknown,
  settings: Settings,
  connection?: Connection,
): Report {
  if (!(error instanceof SubjectError)) throw error;
  const subject = connection?.description ?? null;
  return { ...emptyReport(settings), subject, reason: reasonFor(error) };
}

export async function checkSubject(
  connect: () => Promise<Connection>,
  settings: Settings,
  suite: Suite,
): Promise<Report> {
  let connection: Connection | undefined;
  try {
    connection = await connect();
    return await examine(connection, settings, suite);
  } catch (error) {
    return incompleteReport(error, settings, connection);
  } finally {
    await connection?.close();
  }
}
