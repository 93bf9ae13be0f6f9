/** A whole check: calibrate, judge every input, find the causes, shrink, and report. */
import { InputError, SubjectError } from "../../core/errors.js";
import { withGates } from "../../spec/judge.js";
import { REPORT_VERSION, type Report } from "../../core/report.js";
import { logTail } from "../../core/phrases.js";
import type { Connection } from "../subject/connection.js";
import { calibrate } from "./calibration.js";
import { findCauses } from "../findings/causes.js";
import { requestFor } from "./cells.js";
import type { Deadlines } from "./deadlines.js";
import { Examiner } from "./examiner.js";
import type { Family } from "../../spec/family.js";
import { findingsOf } from "../findings/findings.js";
import { Laboratory } from "./laboratory.js";
import { Ledger } from "../findings/ledger.js";
import { Sampler, visits, type Case } from "./plan.js";
import { outOfRange } from "./range.js";
import { runCases, type Interruptions } from "./run.js";
import type { Replay, Settings, Suite } from "./settings.js";
import { withSmallWitnesses } from "./witness.js";

async function judgeFamilies(
  laboratory: Laboratory,
  ledger: Ledger,
  { families, runs, seed, shard = { index: 1, count: 1 }, onProgress, onFailure }: Settings,
): Promise<Interruptions> {
  const { examiner } = laboratory;
  const sampler = new Sampler(examiner.subject, seed);
  const planned = visits(families, runs).filter((_, i) => i % shard.count === shard.index - 1);
  const total = planned.reduce((sum, { cases }) => sum + cases, 0);

  function* cases(givenUp: (family: Family) => boolean): Generator<Case> {
    for (const visit of planned)
      if (!givenUp(visit.family)) yield* sampler.casesOf(visit, families);
  }
  return runCases(cases, examiner, (family, exchange) => {
    const trial = laboratory.judge(family, exchange);
    ledger.record(trial);
    if (trial.broken.length > 0) onFailure?.(trial);
    onProgress?.({
      stage: "judging",
      done: ledger.outlines.length,
      total,
      failed: ledger.failedCases,
    });
  });
}

async function judgeReplays(
  laboratory: Laboratory,
  ledger: Ledger,
  replays: Replay[],
): Promise<void> {
  const { examiner } = laboratory;
  for (const { request, family = "replay", earlierCalls = [] } of replays) {
    const problem = laboratory.admit(request);
    if (!problem) {
      throw new InputError(
        "this subject cannot be sent the request to replay: it is outside the subject's features or limits, or has no single right answer",
      );
    }
    const calls = earlierCalls.map((call) => requestFor(examiner.subject.precision, call));
    ledger.record(laboratory.judge(family, await examiner.askAfresh(problem, calls)));
  }
}

function notesOn({ tooSlow, givenUp }: Interruptions, { exhausted, timeout }: Deadlines): string[] {
  return [
    tooSlow.length > 0 &&
      `Too slow to judge: ${tooSlow.join(" and ")} got no reply in ${timeout} s. Allow longer with --timeout.`,
    exhausted
      ? "The run was cut short, because the subject kept hanging."
      : givenUp.length > 0 &&
        `Cut short after a time-out or repeated crashes: ${givenUp.join(", ")}.`,
  ].filter((note) => note !== false);
}

/** With chosen laws only, a subject may fail a gate that is not among them. */
function notesOnGates(ledger: Ledger, { laws }: Settings): string[] {
  const reasons = [...ledger.blocked.values()].filter(
    ({ by }) => !laws.some(({ id }) => id === by),
  );
  return reasons
    .slice(0, 1)
    .map(({ blocked, by }) => `${blocked} inputs could not be judged, as they fail the law ${by}.`);
}

async function examine(connection: Connection, settings: Settings, suite: Suite): Promise<Report> {
  const { laws, families, replay, shard, onProgress } = settings;
  const examiner = new Examiner(connection, settings.timeout);
  for (const { request } of replay ?? []) {
    const excess = outOfRange(request, examiner.subject);
    if (excess) throw new InputError(`the request cannot be replayed: ${excess}`);
  }
  const { conventions, established, exchanges } = await calibrate(
    examiner,
    suite.ordinary,
    suite.laws,
  );
  const laboratory = new Laboratory(examiner, conventions, withGates(laws, suite.laws));
  const ledger = new Ledger(laws);

  let interruptions: Interruptions = { tooSlow: [], givenUp: [] };
  if (replay) await examiner.unlessStopped(() => judgeReplays(laboratory, ledger, replay));
  else interruptions = await judgeFamilies(laboratory, ledger, settings);

  // The probes are not counted as inputs, but a subject does not get away with failing only them.
  if (
    !replay &&
    ledger.failedCases === 0 &&
    (families.includes(suite.ordinary) || examiner.deadlines.exhausted)
  ) {
    const probes = exchanges.map((exchange) => laboratory.judge(suite.ordinary.id, exchange));
    for (const probe of probes) if (probe.broken.length > 0) ledger.record(probe);
  }

  const notes = [...notesOn(interruptions, examiner.deadlines), ...notesOnGates(ledger, settings)];
  const everyLaw = [...new Set([...suite.laws, ...laws])];
  let causes = await findCauses(ledger, everyLaw, (request) => laboratory.experiment(request));
  const progress = {
    stage: "shrinking",
    total: causes.length,
    failed: ledger.failedCases,
  } as const;
  if (!replay) {
    causes = await withSmallWitnesses(causes, laboratory, (done) =>
      onProgress?.({ ...progress, done }),
    );
  }

  const seen = ledger.outlines.map(({ family }) => family);
  const familyIds = [...new Set([...(replay ? [] : families.map(({ id }) => id)), ...seen])];
  const findings = findingsOf(ledger, causes, laws, familyIds);
  const hints = findings.cases > 0 ? findings.laws.map(({ id, hint }) => `${id}: ${hint}`) : [];
  const reason =
    [...notes, ...hints].join("\n") || "The subject's limits leave no input to judge in this run.";
  return {
    ...emptyReport(settings),
    ...findings,
    ...(findings.verdict === "incomplete" && { reason }),
    ...(examiner.stoppedBy && { verdict: "incomplete", reason: reasonFor(examiner.stoppedBy) }),
    ...(shard && { shard }),
    subject: examiner.subject,
    conventions: established,
    notes,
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
