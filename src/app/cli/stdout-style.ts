import picocolors from "picocolors";
import type { Style } from "../../io/text/layout.js";

/** As wide as the terminal, within what reads well; in colour only on a terminal that wants it. */
export function stdoutStyle(): Style {
  const { stdout } = process;
  return {
    width: Math.min(Math.max(stdout.columns || 100, 50), 100),
    colors: picocolors.createColors(Boolean(stdout.isTTY) && stdout.hasColors()),
  };
}
