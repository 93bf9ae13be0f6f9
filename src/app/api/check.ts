/** Where the runner meets the laws and families of `properties/`. */
import { isDeepStrictEqual } from "node:util";
import { families } from "./families.js";
import { deep } from "../../../properties/inputs/deep.js";
import { plain } from "../../../properties/inputs/ordinary.js";
import { laws } from "../../../properties/laws/index.js";
import { applyBaseline } from "../../core/baseline.js";
import { loadBaseline } from "../../io/files/baseline.js";
import { checkSubject, incompleteReport } from "../../engine/run/check.js";
import { settingsOf, type CheckOptions, type Suite } from "../../engine/run/settings.js";
import { smokeProblem, trueReply } from "../../engine/run/smoke.js";
import type { Outcome } from "../../core/outcome.js";
import type { Report } from "../../core/report.js";
import type { SmokeExchange } from "../../io/report/smoke.js";
import { connect, type Target } from "./connect.js";
import type { Connection } from "../../engine/subject/connection.js";

const suite: Suite = { laws, families, ordinary: plain, deep };

/** Tests a PCA against the laws, on inputs from every family. */
export async function check(target: Target, options: CheckOptions = {}): Promise<Report> {
  const baseline = options.baseline === undefined ? null : loadBaseline(options.baseline);
  const settings = settingsOf(options, suite);
  const report = await checkSubject(() => connect(target, settings), settings, suite);
  return baseline ? applyBaseline(report, baseline) : report;
}

/** One small request, the raw reply, the true values, and the verdict on that request. */
export async function smoke(
  target: Target,
  options: Pick<CheckOptions, "timeout" | "signal" | "tolerance" | "precision"> = {},
): Promise<{ exchange?: SmokeExchange; report: Report }> {
  const settings = settingsOf(options, suite);
  let connection: Connection | undefined;
  try {
    const running = (connection = await connect(target, settings));
    const subject = running.description;
    const problem = smokeProblem(subject, plain);
    const { request } = problem;
    let outcome: Outcome | undefined;
    const fit: Connection["fit"] = async (sent, seconds) => {
      const result = await running.fit(sent, seconds);
      if (isDeepStrictEqual(sent, request)) outcome ??= result;
      return result;
    };
    const replay = [{ request, family: plain.id }];
    const overheard = async (): Promise<Connection> => ({ ...running, fit });
    const report = await checkSubject(overheard, { ...settings, replay }, suite);
    const given = Object.keys(outcome?.kind === "reply" ? outcome.reply : {});
    const expected = trueReply(problem, subject, report.conventions.divisor, given);
    return { exchange: outcome && { request, outcome, expected }, report };
  } catch (error) {
    return { report: incompleteReport(error, settings, connection) };
  } finally {
    await connection?.close();
  }
}
