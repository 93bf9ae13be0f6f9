import { execa } from "execa";
import { expect } from "vitest";
import { python, rscript } from "../app/adapters/interpreters.js";
import type { Cause } from "../core/report.js";
import { packageFile } from "../io/paths.js";

/** Runs a cause's reproducer. It must print the figure that the report shows, or raise if the subject did. */
export async function expectReproducerToShow(cause: Cause, subject: string, cwd = packageFile()) {
  const { reproducer, comparisons, harm, observation } = cause;
  expect(reproducer, observation).toBeDefined();
  const isPython = reproducer?.startsWith("import numpy");
  const [program, ...args] = subject.startsWith("r:")
    ? [rscript(), "-"]
    : isPython
      ? [python(), "-B", "-"]
      : [process.execPath, "--input-type=module"];
  const env = { FORCE_COLOR: "0", OMP_NUM_THREADS: "1" };
  const { stdout, stderr, failed } = await execa(program, args, {
    input: reproducer,
    cwd,
    env,
    reject: false,
  });
  expect(failed, `${observation}\n${stderr}`).toBe(
    harm === "refuses" || observation.startsWith("The reply has no"),
  );

  const [, printed, due] = /^(\S+) where (\S+) is due/.exec(stdout) ?? [];
  if (!printed) return;
  const [{ returned, expected, at: [i, j] = [0, 0] }] = comparisons;
  expect(due).toBe(String(expected[i][j]));
  const figure = Number(returned[i][j]);
  if (Number.isFinite(figure))
    expect(Math.abs(Number(printed) - figure)).toBeLessThanOrEqual(1e-6 * Math.abs(figure));
}
