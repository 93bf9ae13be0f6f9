/** One small exchange, for whoever is wiring an adapter. */
import type { Declared, Field, Reply, Request } from "../../core/contract.js";
import { SubjectError } from "../../core/errors.js";
import { dots, multiply, over, toNumber, type Matrix } from "../../spec/algebra.js";
import { isMatrixField } from "../../spec/answer.js";
import { declaredConventions, type Conventions } from "../../spec/conventions.js";
import { conversionOf } from "../../spec/conversion.js";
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

/** A correct reply to a problem without options, under the divisor that the subject showed. */
export function trueReply(
  problem: Problem,
  subject: Declared,
  divisor: Conventions["divisor"] | null,
): Reply<number> {
  const { k, truth, X, Y, kernel } = problem;
  const conventions = { ...declaredConventions(subject), ...(divisor && { divisor }) };
  const V = truth.components.slice(0, k);
  const variances = [problem.variances.slice(0, k)];
  const fields: Partial<Record<Field, Matrix>> = kernel
    ? { variances }
    : {
        components: V,
        variances,
        singularValues: variances,
        varianceRatios: over(variances, truth.totalVariance),
        mean: [truth.mean.map(() => 0)],
        scores: dots(X, V),
        newScores: dots(Y, V),
        reconstruction: multiply(dots(Y, V), V),
      };
  return Object.fromEntries(
    (Object.entries(fields) as [Field, Matrix][]).map(([field, rows]) => {
      const converted = conversionOf(field, problem, conventions, V).toSubject(rows);
      const numbers = converted.map((row) => row.map(toNumber));
      return [field, isMatrixField(field) ? numbers : numbers[0]];
    }),
  );
}
