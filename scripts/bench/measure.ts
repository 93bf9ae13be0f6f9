import { packageFile } from "../../src/io/paths.js";

export const COMMAND = packageFile("dist/command/main.js");

/** The environment that holds NumPy to one thread, as pcacheck has. */
export const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };

const figure = (x: number): string => Number(x.toPrecision(3)).toLocaleString("en");

/**
 * Prints one line of the benchmark: pcacheck and a yardstick, timed side by side in this run.
 * @param target the least `theirs` ÷ `ours` that meets the goal; 0 where it is only reported
 */
export function race(work: string, ours: number, rival: string, theirs: number, target = 0): void {
  const ratio = theirs / ours;
  const goal = target ? `≥ ${figure(target)}: ${ratio >= target ? "met" : "**missed**"}` : "";
  const cells = [work, figure(ours), rival, figure(theirs), figure(ratio), goal];
  console.log(`| ${cells.join(" | ")} |`);
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median time of `work` in milliseconds, over at least three runs and about 1.5 s. */
export async function time(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (const end = performance.now() + 1500; times.length < 3 || performance.now() < end;) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}
