/** Tells a subject that hangs on a large table from one that is only slow. */
import type { Request } from "../../core/contract.js";
import type { Problem } from "../../spec/problem.js";
import { admitted } from "./admissible.js";
import { cellCount, withNumbers } from "./cells.js";
import type { Driver, Exchange } from "./driver.js";
import { withData } from "./simpler.js";

const FEW_CELLS = 300;

/** No method's work grows faster than the cube of a side. */
const GROWTH = 8;

/** A wait that is this many times the longest that could be predicted is a hang. */
const MARGIN = 10;

/** The request with its longer side halved, and halved again, and so on; smallest first. */
function halves(request: Request<number>): Request<number>[] {
  if (cellCount(request) <= FEW_CELLS) return [];
  const { data, newData } = request;
  const narrow = (rows: number[][]): number[][] =>
    rows.map((row) => row.slice(0, Math.ceil(row.length / 2)));
  const half =
    data.length >= data[0].length
      ? withData(request, data.slice(0, Math.ceil(data.length / 2)))
      : withData(request, narrow(data), narrow(newData));
  return [...halves(half), half];
}

/**
 * Climbs to a problem that timed out, doubling its size each time, for as long as each reply
 * predicts a quick next one. Each step gets the longest wait, in case it has code to warm up.
 * @returns the step that hung, or else the problem's own reply; undefined if the subject is slow
 */
export async function climbTo(problem: Problem, driver: Driver): Promise<Exchange | undefined> {
  const steps = halves(withNumbers(problem.request)).map((half) => admitted(half, driver.subject));
  let predicted: number | undefined;

  for (const step of [...steps, problem]) {
    if (predicted !== undefined) predicted *= GROWTH;
    if (!step) continue;
    if (predicted === undefined) {
      // With nothing smaller to go by, this step only starts the subject and warms it up.
      if (step === problem || (await driver.ask(step, "large")).answer.breakdown) return undefined;
    } else if (MARGIN * predicted > driver.deadlines.longest) return undefined;

    const start = performance.now();
    const exchange = await driver.ask(step, "longest");
    const { breakdown, error } = exchange.answer;
    if (breakdown?.kind === "hang") return predicted === undefined ? undefined : exchange;
    if (step === problem) return exchange;
    // A refusal says nothing of how long a fit takes.
    if (!breakdown && error === undefined) predicted = (performance.now() - start) / 1000;
  }
  return undefined;
}
