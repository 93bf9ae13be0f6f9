import { expect, test, vi } from "vitest";
import { ProgressLine } from "./progress.js";

function written(isTTY) {
  vi.stubEnv("TERM", "xterm");
  let text = "";
  const write = (more) => (text += more);
  const line = new ProgressLine({ isTTY, columns: 30, write, clearLine: () => write("|") });
  line.show(1, 4, "judging 1 of 4");
  line.clear();
  vi.unstubAllEnvs();
  return text;
}

test("progress keeps to one line of a terminal and leaves it empty", () => {
  expect(written(true)).toBe("\r━━━━━··············· judging |\r|");
});

test("a pipe gets no progress", () => {
  expect(written(false)).toBe("");
});
