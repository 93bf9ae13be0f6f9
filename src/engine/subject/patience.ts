export const TIMED_OUT = Symbol("timed out");

/**
 * Waits for `work`, counting only time in which its result could have been heard. While the
 * caller blocks the event loop with its own arithmetic, no reply can be read and a long request
 * cannot be written, so the wait is measured in short ticks, and a late tick still counts as one.
 */
export async function within<T>(seconds: number, work: Promise<T>): Promise<T | typeof TIMED_OUT> {
  let ticks = Math.max(10, Math.ceil(seconds * 10));
  let clock: ReturnType<typeof setInterval> | undefined;
  const timeOut = new Promise<typeof TIMED_OUT>((resolve) => {
    clock = setInterval(() => --ticks === 0 && resolve(TIMED_OUT), Math.min(100, seconds * 100));
  });
  try {
    return await Promise.race([work, timeOut]);
  } finally {
    clearInterval(clock);
  }
}
