import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { laws } from "../properties/laws/index.js";
import { packageFile } from "./io/paths.js";
import { adapters } from "./testing/adapters.js";
import { scratchFolder } from "./testing/command.js";

const userTests = `
  import { describePca } from "${pathToFileURL(packageFile("dist/src/vitest.js"))}";
  import wrong from "./wrong.mjs";
  const quick = { runs: 12, families: ["integers"] };
  const expected = [{ law: "variance-ratios", family: "integers", reason: "my own words" }];
  const baseline = { schemaVersion: 1, expected };
  describePca("./sound.mjs", { ...quick, baseline });
  describePca(wrong, { ...quick, laws: ["spectrum", "variance-ratios"] });
  describePca("./wrong.mjs", { ...quick, baseline });
  describePca({ command: [process.execPath, "silent.mjs"] });`;

test("describePca gives a test for each law in a user's project, whatever its time limits", async () => {
  const cwd = scratchFolder({ ...adapters, "pca.test.mjs": userTests });
  const vitest = join(packageFile("node_modules"), "vitest/vitest.mjs");
  const { exitCode, all } = await execa(
    process.execPath,
    [vitest, "run", "--reporter=verbose", "--hookTimeout=1"],
    { cwd, reject: false, all: true, env: { NO_COLOR: "1" } },
  );
  expect(exitCode).toBe(1);
  expect(all.match(/^ +[✓↓] .* > \.\/sound\.mjs /gm)).toHaveLength(laws.length);
  expect(all).toMatch(/↓ .*sound.* > scores .*\[.*scores.*\]/);
  expect(all).toMatch(/did not occur.*variance-ratios on integers/);
  expect(all).toMatch(/✓ .* > wrong .* > spectrum/);
  expect(all).toMatch(/variance-ratios fails on \d+ inputs? \(integers\)[^]*returned +1/);
  expect(all).toMatch(/↓ .*wrong\.mjs.* > variance-ratios .*my own words/);
  expect(all).toContain("could not be judged");
});
