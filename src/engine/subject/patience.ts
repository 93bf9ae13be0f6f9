import { SubjectError } from "../../core/errors.js";

export const TIMED_OUT = Symbol("timed out");

export function stopIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw new SubjectError("the run was interrupted");
}

/**
 * Waits for `work`, counting only time in which its result could have been heard. While the
 * caller blocks the event loop with its own arithmetic, no reply can be read and a long request
 * cannot be written, so the wait is measured in short ticks, and a late tick still counts as one.
 * An aborted `signal` ends the wait at the next tick.
 */
export async function within<T>(
  seconds: number,
  work: Promise<T>,
  signal?: AbortSignal,
): Promise<T | typeof TIMED_OUT> {
  let ticks = Math.max(10, Math.ceil(seconds * 10));
  let clock: ReturnType<typeof setInterval> | undefined;
  const timeOut = new Promise<typeof TIMED_OUT>((resolve) => {
    const tick = (): unknown => (--ticks === 0 || signal?.aborted) && resolve(TIMED_OUT);
    clock = setInterval(tick, Math.min(100, seconds * 100));
  });
  try {
    return await Promise.race([work, timeOut]);
  } finally {
    clearInterval(clock);
  }
}
