import { execa } from "execa";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../testing/command.js";
import { python } from "./interpreters.js";

async function check(name: string, env: Record<string, string>) {
  const command = [process.env.COMMAND, "check", name, "--json"];
  const { exitCode, stdout } = await execa(process.execPath, command, { env, reject: false });
  return [exitCode, JSON.parse(stdout).reason];
}

test.each([
  ["sklearn", "PCACHECK_PYTHON"],
  ["r:prcomp", "PCACHECK_RSCRIPT"],
])("%s without its interpreter names the setting", async (name, setting) => {
  const outcome = await check(name, { [setting]: "no-such-program" });
  expect(outcome).toEqual([3, expect.stringContaining(setting)]);
});

test("a missing Python library gets the command that installs it", async () => {
  const empty = scratchFolder();
  await execa(python(), ["-m", "venv", "--without-pip", empty]);
  const interpreter = join(empty, "bin/python");
  expect(await check("sklearn", { PCACHECK_PYTHON: interpreter })).toEqual([
    3,
    expect.stringContaining(`${interpreter} -m pip install scikit-learn`),
  ]);
});
