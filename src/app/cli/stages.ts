import { ProgressLine } from "./progress.js";

/** Runs `work`, which announces each of its `total` stages, and clears the line when it ends. */
export async function withStages<T>(
  total: number,
  work: (begin: (stage: string) => void) => Promise<T>,
): Promise<T> {
  let done = 0;
  try {
    // A fresh line each time, since one line skips updates that come in quick succession.
    return await work((stage) => new ProgressLine().show(done++, total, stage));
  } finally {
    new ProgressLine().clear();
  }
}
