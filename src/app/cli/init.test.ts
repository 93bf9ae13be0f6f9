import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pcacheck, scratchFolder } from "../../testing/command.js";

test("writes an adapter, and a workflow that runs the commands it prints", async () => {
  const cwd = scratchFolder();
  const { exitCode, stdout } = await pcacheck(["init", "C++"], { cwd });
  expect(exitCode).toBe(0);
  expect(readdirSync(cwd)).toEqual([".github", "pca_adapter.cpp"]);
  const workflow = readFileSync(join(cwd, ".github/workflows/pcacheck-cpp.yml"), "utf8");
  const commands = stdout.match(/(?<=^ {2}).+/gm);
  expect(commands).toHaveLength(2);
  for (const command of commands) expect(workflow).toContain(`      - run: ${command}\n`);
});

test("the JavaScript adapter runs", async () => {
  const cwd = scratchFolder();
  await pcacheck(["init", "js"], { cwd });
  const check = await pcacheck(["check", "./pca-adapter.mjs", "--runs", "50"], { cwd });
  expect(check.exitCode, check.stdout + check.stderr).toBe(0);
});

test("overwrites nothing, and then writes nothing", async () => {
  const cwd = scratchFolder({ "pca_adapter.py": "mine" });
  const { exitCode, stderr } = await pcacheck(["init", "python"], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("pca_adapter.py is already")]);
  expect(readdirSync(cwd)).toEqual(["pca_adapter.py"]);
  expect(readFileSync(join(cwd, "pca_adapter.py"), "utf8")).toBe("mine");
});

test("names the languages it has", async () => {
  const { exitCode, stderr } = await pcacheck(["init", "cobol"], { cwd: scratchFolder() });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringContaining("javascript, python, r, octave, matlab, cpp"),
  ]);
});
