/** One small exchange, for whoever is wiring an adapter. */
import type { Declared, Reply, Request } from "../../core/contract.js";
import { SubjectError } from "../../core/errors.js";
import { FIELDS, FORMATS, isMatrixField, type Field } from "../../core/fields.js";
import { declaredConventions, type Conventions } from "../../spec/conventions.js";
import { Evidence } from "../../spec/evidence.js";
import { Problem } from "../../spec/problem.js";
import { admissible } from "./admissible.js";
import { probesFor } from "./calibration.js";
import { requestFor } from "./cells.js";
import type { Family } from "../../spec/family.js";

/** Small enough to check by hand, and with n, d and k all different, so that a transposition shows. */
const SMALL: Request = {
  data: [[1, 2, 0], [3, 1, 1], [3, 5, 2], [5, 4, 7], [8, 3, 5]], // prettier-ignore
  k: 2,
  newData: [[2, 2, 4]],
  options: {},
};

export function smokeProblem(subject: Declared, ordinary: Family): Problem {
  const small = new Problem(requestFor(subject.precision, SMALL), subject);
  const [problem] = admissible(small, subject) ? [small] : probesFor(subject, ordinary);
  if (!problem) throw new SubjectError("the subject's limits leave no input to send");
  return problem;
}

/**
 * A correct reply to a problem without options, under the divisor that the subject showed.
 * @param given the names of the fields in its own reply
 */
export function trueReply(
  problem: Problem,
  subject: Declared,
  divisor: Conventions["divisor"] | null,
  given: string[],
): Reply<number> {
  const conventions = { ...declaredConventions(subject), ...(divisor && { divisor }) };
  const { k, Θ, λ } = problem;
  const fields = { components: Θ.first(k).T.cells, variances: λ.first(k).cells[0] };
  const right = new Evidence(problem, { fields, log: "" }, conventions);
  const isWanted = (field: Field): boolean => !FORMATS[field].rare || given.includes(field);
  return Object.fromEntries(
    FIELDS.filter((field) => isWanted(field) && right.defines(field)).map((field) => {
      const rows = right.expected(field).toNumbers();
      return [field, isMatrixField(field) ? rows : rows[0]];
    }),
  );
}
