/** The shapes that a failure is confined to, from fresh tables of many shapes. */
import type { Problem } from "../../spec/problem.js";
import type { Occurrence } from "../diagnosis/occurrence.js";
import type { Experiment } from "./experiment.js";
import { fresh, blueprintOf } from "./fresh.js";
import type { Probe } from "./needs.js";

/** Rows, columns, components and new rows. */
type Shape = [n: number, d: number, k: number, m: number];

/** Of two that fit alike the first is stated, so each comes before those that imply it. */
const CONDITIONS: [words: string, holds: (shape: Shape) => boolean][] = [
  ["there are no more rows than columns", ([n, d]) => n <= d],
  ["there are fewer rows than columns", ([n, d]) => n < d],
  ["there are as many rows as columns", ([n, d]) => n === d],
  ["there are more rows than columns", ([n, d]) => n > d],
  ["there is one column", ([, d]) => d === 1],
  ["there are two rows", ([n]) => n === 2],
  ["n is odd", ([n]) => n % 2 === 1],
  ["n is even", ([n]) => n % 2 === 0],
  ["d is odd", ([, d]) => d % 2 === 1],
  ["d is even", ([, d]) => d % 2 === 0],
  ["one component is kept", ([, , k]) => k === 1],
  ["all components are kept", ([n, d, k]) => k === Math.min(n, d)],
  ["k = d", ([, d, k]) => k === d],
  ["k < d", ([, d, k]) => k < d],
  ["some components are dropped", ([n, d, k]) => k < Math.min(n, d)],
  ["there is one new row", ([, , , m]) => m === 1],
  ["there are as many new rows as training rows", ([n, , , m]) => m === n],
  ["the new rows are not as many as the training rows", ([n, , , m]) => m !== n],
];

// prettier-ignore
const SHAPES: Shape[] = [
  [7, 3, 1, 2], [7, 3, 2, 1], [8, 3, 3, 8], [12, 5, 2, 3], [13, 6, 6, 1], [9, 2, 1, 9], [10, 2, 2, 3],
  [31, 4, 3, 2], [6, 5, 4, 1], [5, 4, 4, 2], [5, 1, 1, 2], [8, 1, 1, 1], [3, 1, 1, 3],
  [4, 4, 2, 3], [5, 5, 1, 1], [7, 7, 3, 7], [3, 3, 3, 2],
  [3, 5, 1, 2], [4, 9, 2, 1], [6, 7, 3, 6], [5, 12, 4, 3], [4, 6, 4, 2],
  [2, 3, 1, 1], [2, 4, 1, 3], [2, 2, 1, 2],
];

const shapeOf = ({ n, d, k, request }: Problem): Shape => [n, d, k, request.newData.length];

/** On each side of a condition. */
const FEWEST = 3;

/** Some shapes hide any defect, as one column does a wrong order. */
const MOST_FAIL = 0.8;

/** A condition that every failure meets, in the run and on fresh tables, and under which most fresh ones fail. */
export async function shapeNeeded(
  example: Occurrence,
  failures: Problem[],
  probe: Probe,
  { subject }: Experiment,
): Promise<string | undefined> {
  const known = failures.map(shapeOf);
  let open = CONDITIONS.filter(([, holds]) => known.every(holds));
  const [failing, passing]: Shape[][] = [[], []];

  for (const [seed, [n, d, k, newRows]] of SHAPES.entries()) {
    if (open.length === 0) return undefined;
    const problem = fresh({ ...blueprintOf(example.problem), n, d, k, newRows }, seed, subject);
    const outcome = await probe(problem);
    if (problem && outcome !== undefined) (outcome ? failing : passing).push(shapeOf(problem));
    open = open.filter(([, holds]) => failing.every(holds));
  }

  const exceptions = ([, holds]: (typeof CONDITIONS)[number]): number =>
    passing.filter(holds).length;
  const [best] = open.sort((a, b) => exceptions(a) - exceptions(b));
  if (!best || Math.min(failing.length, passing.length - exceptions(best)) < FEWEST)
    return undefined;
  return failing.length >= MOST_FAIL * (failing.length + exceptions(best)) ? best[0] : undefined;
}
