import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../io/paths.js";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { connected, request } from "../../testing/subjects.js";
import { builtIns } from "./built-ins.js";

const inNode = builtIns.filter(({ locate }) => "module" in locate()).map(({ name }) => name);

test.each(inNode.filter((name) => name !== "reference:kernel"))(
  "%s gives the first axis as a row, and scores along it",
  async (name) => {
    const connection = await connected(name);
    expect(connection.description.name).toBe(name);
    const { components, scores } = (await connection.fit(request, 30)).reply;
    const sign = Math.sign(components[0][0]);
    expect(components.map((axis) => axis.map((x) => sign * x))).toEqual([
      [expect.closeTo(0.6154, 3), expect.closeTo(0.7882, 3)],
    ]);
    // The last row is (4, 2) away from the first.
    expect(sign * (scores[3][0] - scores[0][0])).toBeCloseTo(4 * 0.6154 + 2 * 0.7882, 2);
  },
);

test("reference:kernel with a linear kernel is PCA", async () => {
  const options = { kernel: { type: "linear", gamma: 1, degree: 1, coef0: 0 } };
  const { reply } = await (await connected("reference:kernel")).fit({ ...request, options }, 30);
  expect(Object.keys(reply).sort()).toEqual(["inputMutated", "newScores", "scores", "variances"]);
  expect(reply.variances).toEqual([expect.closeTo(4.3744, 3)]);
});

test("a library that the project lacks gets the command that installs it", async () => {
  const { exitCode, stdout, stderr } = await pcacheck(["check", "druidjs"], {
    cwd: scratchFolder(),
  });
  expect(exitCode).toBe(3);
  expect(stdout + stderr).toContain("npm install -D @saehrimnir/druidjs");
});

test("the manual has a row for each", () => {
  const manual = readFileSync(packageFile("docs/subjects.md"), "utf8");
  for (const { name } of builtIns) expect(manual).toMatch(new RegExp(`^\\| \`${name}\` +\\|`, "m"));
});
