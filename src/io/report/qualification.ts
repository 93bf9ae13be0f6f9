/** What "conforms" holds under. Every format says it in these words. */
import type { Limits } from "../../core/contract.js";
import { count } from "../../core/phrases.js";
import type { Report } from "../../core/report.js";

/** Float32 has about as many. */
const USUAL_DIGITS = 8;

const excludesAny = ({ minColumns = 1, minGap = 0, ...others }: Limits): boolean =>
  minColumns > 1 ||
  minGap > 0 ||
  Object.values(others).some((limit) => limit !== true && limit !== undefined);

/** Nothing for a whole run on an ordinary PCA; otherwise such words as " to 1e-3 within limits". */
export function qualification({ subject, coverage, shard, replayed, cases }: Report): string {
  if (!subject) return "";
  const { precision, tolerance, rankCutoff, limits, centers, scoresCentered, kernelOnly } = subject;
  const digits = typeof precision === "object" ? precision.digits : Infinity;
  const limitedBy = coverage?.limitedBy ?? [];
  const isPart = (shard?.count ?? 1) > 1 || limitedBy.some((limit) => limit !== "time-outs");
  return [
    kernelOnly && "as a kernel PCA",
    coverage?.gaps.some(({ kind, what }) => kind === "field" && what === "components") &&
      "without components",
    !centers && "without centring",
    centers && !scoresCentered && "with uncentred scores",
    digits < USUAL_DIGITS && `at ${digits} digits`,
    tolerance > 0 && `to ${tolerance.toExponential()}`,
    rankCutoff && `above a rank cut-off of ${rankCutoff.toExponential()}`,
    excludesAny(limits) && "within limits",
    replayed ? `on ${count(cases, "input")}` : isPart && "in a partial run",
    limitedBy.includes("time-outs") && "where it answered in time",
  ]
    .map((words) => (words ? ` ${words}` : ""))
    .join("");
}
