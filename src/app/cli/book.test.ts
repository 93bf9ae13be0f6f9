import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { pcacheck, scratchFolder } from "../../testing/command.js";

test("book makes its folder and prints the address of the first page", async () => {
  const { exitCode, stdout } = await pcacheck(["book", "my course/book"], { cwd: scratchFolder() });
  expect(exitCode).toBe(0);
  expect(readFileSync(fileURLToPath(stdout.match(/file:\S+/)[0]), "utf8")).toContain("Contents");
});

test("book refuses to replace somebody's own index.html", async () => {
  const cwd = scratchFolder({ "index.html": "mine" });
  const { exitCode, stderr } = await pcacheck(["book", "."], { cwd });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("would overwrite index.html")]);
  expect(readdirSync(cwd)).toEqual(["index.html"]);
  expect(readFileSync(join(cwd, "index.html"), "utf8")).toBe("mine");
});

test("an empty name, as from an unset variable, is not the current folder", async () => {
  const cwd = scratchFolder();
  expect((await pcacheck(["book", ""], { cwd })).exitCode).toBe(2);
  expect(readdirSync(cwd)).toEqual([]);
});
