import type { Problem } from "./problem.js";

export interface Group {
  start: number;
  end: number;
  /** The distance to the nearest eigenvalue outside the group. */
  gap: number;
}

/** Cuts the d eigenvalues wherever two lie more than `apart` apart, as far as the k-th. */
export function groups(problem: Problem, k: number, apart: number): Group[] {
  const { d } = problem;
  const gapBefore = (i: number): number =>
    i === 0 || i === d ? Infinity : problem.variance(i - 1) - problem.variance(i);

  const found: Group[] = [];
  for (let start = 0, end = 1; start < k; end++) {
    if (gapBefore(end) <= apart) continue;
    found.push({ start, end, gap: Math.min(gapBefore(start), gapBefore(end)) });
    start = end;
  }
  return found;
}
