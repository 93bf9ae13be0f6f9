/** A declaration that would make a failure no fault. It is offered only after the replies are judged under it. */
import type { Declared, Description } from "../../core/contract.js";
import { powerOfTen } from "../../math/linalg/portable.js";
import { Evidence } from "../../spec/evidence.js";
import { judge, type Judgement } from "../../spec/judge.js";
import { Problem } from "../../spec/problem.js";
import type { Law } from "../../spec/statement.js";
import type { Wording } from "../diagnosis/hypothesis.js";
import type { Occurrence } from "../diagnosis/occurrence.js";
import { admissible } from "../run/admissible.js";
import { outOfRange } from "../run/range.js";

type Declaration = Partial<Description>;

/** A subject may decline these inputs, if it says so beforehand. */
const LIMITS: Declaration[] = [{ wide: false }, { minColumns: 2 }, { fullK: false }].map(
  (limits) => ({ limits }),
);

const TOLERANCES: Declaration[] = Array.from({ length: 11 }, (_, i) => ({
  tolerance: powerOfTen(i - 12),
}));

/** Another seed may well have a residual this many times as large. */
const SPARE = 3;

export interface Replies {
  subject: Declared;
  laws: readonly Law[];
  failures: Occurrence[];
  /** Inputs on which this defect does not show. */
  others: Judgement[];
}

/** The laws that a reply would break under the declaration. Undefined if its input would not be sent. */
function brokenUnder(
  declaration: Declaration,
  { evidence }: Judgement,
  { subject, laws }: Replies,
): string[] | undefined {
  const { limits, tolerance = subject.tolerance, ...rest } = declaration;
  const declared = {
    ...subject,
    ...rest,
    tolerance,
    limits: { ...subject.limits, ...limits },
  } as Declared;
  const { request } = evidence.problem;
  const problem =
    declared.centers === subject.centers ? evidence.problem : new Problem(request, declared);
  if (!admissible(problem, declared) || outOfRange(request, declared, problem)) return undefined;

  const conventions = {
    ...evidence.conventions,
    ...rest,
    tolerance: Math.max(subject.tolerance, tolerance / SPARE),
  };
  return judge(new Evidence(problem, evidence.answer, conventions), laws).broken;
}

function helps(declaration: Declaration, replies: Replies): boolean {
  const { failures, others } = replies;
  const isCured = ({ judged, symptoms }: Occurrence): boolean => {
    const broken = brokenUnder(declaration, judged, replies) ?? [];
    const isOwn = (id: string): boolean =>
      symptoms.some(({ breaches }) => breaches.some(({ law }) => law.id === id));
    return broken.every((id) => judged.broken.includes(id) && !isOwn(id));
  };
  const isUnharmed = (judged: Judgement): boolean =>
    (brokenUnder(declaration, judged, replies) ?? []).every((id) => judged.broken.includes(id));
  return failures.every(isCured) && others.every(isUnharmed);
}

const spelled = (value: unknown): string =>
  typeof value === "object"
    ? `{ ${Object.entries(value ?? {})
        .map(([name, each]) => `${name}: ${spelled(each)}`)
        .join(", ")} }`
    : typeof value === "number" && value < 1
      ? value.toExponential()
      : JSON.stringify(value);

/** The sentence to add to a remedy, if some declaration helps. */
export function declarationFor({ id, unless }: Wording, replies: Replies): string | undefined {
  const isRefusal = replies.failures.every(
    ({ root }) => root.part === "answers" || root.part === "count",
  );
  const candidates = [
    ...(unless ? [unless] : []),
    ...(id === "stopped-early" ? TOLERANCES : []),
    ...(isRefusal ? LIMITS : []),
  ];
  const found = candidates.find((each) => helps(each, replies));
  return (
    found &&
    `If this is by design, declare \`${spelled(found).slice(2, -2)}\`: that was tried, and ends these failures.`
  );
}
