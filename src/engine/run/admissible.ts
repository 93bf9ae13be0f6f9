/** Which requests a subject may be sent: those within its limits that have one right answer. */
import { completeRows, type Declared, type Limits, type Request } from "../../core/contract.js";
import { componentCount } from "../../core/features.js";
import { areCompatible, featuresIn, RULES } from "../../spec/features.js";
import { Problem } from "../../spec/problem.js";
import { requestFor } from "./cells.js";

export const shapeFits = (n: number, d: number, limits: Limits): boolean =>
  n >= 2 &&
  n <= (limits.maxRows ?? Infinity) &&
  d >= (limits.minColumns ?? 1) &&
  d <= (limits.maxColumns ?? Infinity) &&
  (limits.wide !== false || n >= d);

/** The largest k that may be asked for; 0 if there is none. */
export function mostComponents(problem: Problem, { fullK, minGap }: Limits): number {
  const { n, d, request } = problem;
  const most = fullK === false ? Math.min(n, d) - 1 : componentCount(n, d, request.options);
  if (!minGap) return most;

  const separated = (i: number): boolean =>
    problem.variance(i) <= (1 - minGap) * problem.variance(i - 1) || problem.variance(i) === 0;
  let k = 0;
  while (k < most && separated(k + 1)) k++;
  return k;
}

export function admissible(problem: Problem, subject: Declared): boolean {
  const { limits, kernelOnly } = subject;
  const { data, options } = problem.request;
  const features = featuresIn(options);
  return (
    shapeFits(data.length, problem.d, limits) &&
    shapeFits(problem.n, problem.d, limits) &&
    (problem.kind !== "missing" || limits.missing !== false) &&
    (!kernelOnly || features.includes("kernel")) &&
    features.every((feature) => subject.features.includes(feature)) &&
    features.every((a) => features.every((b) => areCompatible(a, b))) &&
    features.every((feature) => RULES[feature].isAdmissible(options[feature], problem, subject)) &&
    problem.k >= 1 &&
    problem.k <= mostComponents(problem, limits)
  );
}

/** The request with its truth, if the subject may be sent it. */
export function admitted(request: Request, subject: Declared): Problem | undefined {
  const sent = requestFor(subject.precision, request);
  const cells = [...completeRows(sent.data), ...sent.newData].flat();
  const problem = new Problem(sent, subject);
  return cells.every((x) => Number.isFinite(+x)) && admissible(problem, subject)
    ? problem
    : undefined;
}
