import type { InputRows } from "../rows.js";
import { exact, rootOf, type Exact } from "./exact.js";
import type { ProvenPca, Task } from "./solution.js";
import { solveTall } from "./tall.js";
import { solveWide } from "./wide.js";

/** The proven PCA of at least two rows of equal length, through the smaller eigenproblem. */
export function solve(data: InputRows, task: Task): ProvenPca & { scales: Exact[] } {
  const solution = data.length < data[0].length ? solveWide(data, task) : solveTall(data, task);
  const scales = solution.columns.map(({ spread }) =>
    task.scale && spread.top > 0n ? rootOf(spread, task.accuracy + 2) : exact(1n),
  );
  return { ...solution, scales };
}

/** The accuracy that keeps an error under a quarter of a unit in the last of so many digits. */
export const accuracyFor = (digits: number): number =>
  Math.max(32, Math.ceil(digits * Math.log2(10)) + 2);
