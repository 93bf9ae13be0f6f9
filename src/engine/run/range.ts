/** Whether a request's numbers are of a size at which a PCA can be judged. */
import { Decimal } from "decimal.js";
import { completeRows, numbersOf, type Declared, type Request } from "../../core/contract.js";
import { log, square } from "../../math/linalg/portable.js";
import { epsilonOf } from "../../spec/bounds.js";
import { Matrix } from "../../spec/notation/matrix.js";
import { Problem } from "../../spec/problem.js";
import { requestFor } from "./cells.js";

/** Whether the digits printed for x are all that it has. */
const isShort = (x: number): boolean => new Decimal(x).eq(x.toPrecision(100));

/**
 * Sums of squares must not overflow, and their rounding errors must not underflow, in the subject's
 * precision or in the doubles that the laws measure with. The laws also square a kernel's entries.
 * @param known the request with its truth, where that is at hand
 * @returns what is out of range, if anything is
 */
export function outOfRange(
  request: Request,
  subject: Declared,
  known?: Problem,
): string | undefined {
  const { data, newData, options } = request;
  const { kernel, mean } = options;
  const ε = epsilonOf(subject.precision);
  const [format, most, least] =
    subject.precision === "float32"
      ? ["float32", 1e37, 1e-37 / ε]
      : kernel
        ? ["float64", 1e150, Math.sqrt(1e-300 / ε)]
        : ["float64", 1e300, 1e-300 / ε];
  const tooLarge = (what: string): string => `${what} too large to be judged in ${format}`;
  const tooSmall = (what: string): string => `${what} too small to be judged in ${format}`;

  const [rows, newRows] = [completeRows(data), mean ? [...newData, mean] : newData].map(numbersOf);
  // Such a request has no truth, and is refused for that.
  if (rows.length < 2 || newRows.flat().some(Number.isNaN)) return undefined;
  const d = rows[0].length;
  const terms = 4 * (rows.length + newRows.length) * d;
  const size = new Matrix(rows).largest;
  const greatest = square(Math.max(size, new Matrix(newRows).largest));
  if (terms * greatest > most) return tooLarge("its cells are");
  if (size > 0 && square(size) < least) return tooSmall("its cells are");

  if (kernel && kernel.type !== "linear") {
    const { type, gamma, degree, coef0 } = kernel;
    const logOfEntry = type === "rbf" ? 0 : degree * log(gamma * d * greatest + coef0);
    if (gamma > most || logOfEntry > log(most / terms)) return tooLarge("its kernel is");
    if (gamma < 1 / most) return tooSmall("its kernel is");
    if (typeof subject.precision === "object" && ![gamma, coef0].every(isShort)) {
      return "its gamma and coef0 must be the same in decimals as in binary, as 0.25 is and 0.1 is not";
    }
  }

  const problem = known ?? new Problem(requestFor(subject.precision, request), subject);
  const { scale, constant } = problem.truth;
  const spreads = scale.filter((_, j) => !constant[j]).map((s) => square(+s));
  const variances = problem.rank > 0 ? [problem.variance(0), ...spreads] : [];
  if (!variances.every((variance) => variance >= least)) return tooSmall("its variance is");
  return terms * square(problem.largestCell) <= most
    ? undefined
    : tooLarge("its scaled new rows are");
}
