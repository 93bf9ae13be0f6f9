import { packageFile } from "../../src/io/paths.js";

export const COMMAND = packageFile("dist/command/main.js");

/** The environment that holds NumPy to one thread, as pcacheck has. */
export const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1" };

/** One line of the benchmark: pcacheck and a yardstick, timed side by side in this run. */
export interface Race {
  work: string;
  milliseconds: number;
  rival: string;
  rivalMilliseconds: number;
  /** The least rival time ÷ our time that meets the goal; absent where it is only reported. */
  target?: number;
}

export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median time of `work` in milliseconds, over at least three runs and about `budget` ms. */
export async function time(work: () => unknown, budget: number = 1500): Promise<number> {
  const times: number[] = [];
  for (const end = performance.now() + budget; times.length < 3 || performance.now() < end;) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}
