import { count } from "../../core/phrases.js";

/** The first forecast is due after this long, and each later one at four times the time so far. */
const FIRST_SECONDS = 2;

/** With fewer, the median could be a hang or a restart. */
const FEWEST_SAMPLES = 12;

/** Less than this is not worth a line. */
const SHORT_SECONDS = 30;

function duration(seconds: number): string {
  if (seconds < 100) return count(10 * Math.round(seconds / 10), "second");
  if (seconds < 6000) return count(Math.round(seconds / 60), "minute");
  return count(Math.round(seconds / 3600), "hour");
}

/** Says how long a long run has to go: early, and then ever more rarely. */
export class Forecast {
  readonly #times: number[] = [];
  #due = FIRST_SECONDS;

  /** Is told of each input as it is judged, and returns a sentence when one is due. */
  after(done: number, total: number, now: number = performance.now() / 1000): string | undefined {
    const times = this.#times;
    const elapsed = now - (times[0] ?? now);
    if (times.push(now) <= FEWEST_SAMPLES || elapsed < this.#due) return undefined;
    this.#due = 4 * elapsed;

    // The median, because a warm-up or a hang says nothing of the inputs to come.
    const gaps = times.slice(1).map((time, i) => time - times[i]);
    const left = (total - done) * gaps.sort((a, b) => a - b)[gaps.length >> 1];
    if (left < SHORT_SECONDS) return undefined;
    return `about ${duration(left)} to go, for ${count(total - done, "more input")}. Interrupt to see what has been found, or send fewer with --runs.`;
  }
}
