import type { WriteStream } from "node:tty";

const BAR = 20;
const REDRAW_MS = 80;

/** One line that redraws itself on a terminal. A pipe or a CI log gets nothing. */
export class ProgressLine {
  private drawnAt = -Infinity;

  constructor(private readonly stream: WriteStream = process.stderr) {}

  show(done: number, total: number, text: string): void {
    if (performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    const filled = Math.round(BAR * Math.min(1, done / Math.max(1, total)));
    this.draw(`${"━".repeat(filled).padEnd(BAR, "·")} ${text}`);
  }

  clear(): void {
    this.draw("");
  }

  /** A line that stays, above the one that redraws. */
  announce(text: string): void {
    this.clear();
    if (this.isLive) this.stream.write(`${text}\n`);
  }

  private get isLive(): boolean {
    return this.stream.isTTY && process.env.TERM !== "dumb";
  }

  private draw(line: string): void {
    if (!this.isLive) return;
    // A line that wrapped could not be drawn over.
    this.stream.write(`\r${line.slice(0, (this.stream.columns || 80) - 1)}`);
    this.stream.clearLine(1);
  }
}
