/** The command on a second Node, which .ci/run installs. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import { OPTION_NAMES } from "../../core/features.js";
import { packageFile } from "../../io/paths.js";
import { scratchFolder } from "../../testing/command.js";

const node24 = process.env.PCACHECK_NODE24 ?? packageFile(".peers/node24/bin/node");
const reference = pathToFileURL(packageFile("dist/src/app/adapters/reference.js"));

const pcacheck = (node: string, cwd: string, args: string[]) =>
  execa(node, [process.env.COMMAND, ...args], { cwd, reject: false });

test("the two Nodes are of different versions", async () => {
  expect((await execa(node24, ["--version"])).stdout).toMatch(/^v24\./);
  expect(process.version).not.toMatch(/^v24\./);
});

test("the main commands work on Node 24", async () => {
  const cwd = scratchFolder({ "iris.csv": readFileSync(packageFile("golden/data/iris.csv")) });
  const run = (line: string) => execa(node24, [process.env.COMMAND, ...line.split(" ")], { cwd });
  const result = join(scratchFolder({ a: (await run("fit iris.csv --json")).stdout }), "a");
  for (const [line, expected] of [
    [`verify iris.csv ${result}`, /conforms/],
    ["init typescript", /pca-adapter\.ts/],
    ["check ./pca-adapter.ts --runs 100", /conforms/],
    ["check reference --runs 100 --family plain", /conforms/],
    ["explain eckart-young", /eckart-young/],
    ["book site", /site/],
  ]) {
    expect((await run(line)).stdout).toMatch(expected);
  }
});

/** Hashes every line that it is sent. It is wrong on a few shapes, so that shrinking is hashed too. */
const hashing = (description: object) => `
  import { createHash } from "node:crypto";
  import { appendFileSync } from "node:fs";
  import { createInterface } from "node:readline";
  import { referenceSubject } from "${reference}";
  const subject = referenceSubject(${JSON.stringify({ ...description, features: OPTION_NAMES })});
  for await (const line of createInterface({ input: process.stdin })) {
    appendFileSync("digests", createHash("sha256").update(line).digest("hex") + "\\n");
    const { id, op, ...request } = JSON.parse(line);
    let reply = subject;
    try {
      if (op === "fit") {
        const { components, variances } = subject.fit(request);
        reply = { components, variances: variances.map((λ) => (request.data.length % 7 ? λ : 2 * λ)) };
      }
    } catch (error) {
      reply = { error: error.message };
    }
    console.log(JSON.stringify({ id, ...reply }));
  }`;

// Judging a large kernel in decimals takes minutes.
const decimal = { digits: 20, limits: { maxRows: 12, maxColumns: 5 } };

test.each([{ precision: "float64" }, { precision: "float32" }, decimal])(
  "a default run of %j sends the same bytes from either Node",
  async (description) => {
    const [here, there] = await Promise.all(
      [process.execPath, node24].map(async (node) => {
        const cwd = scratchFolder({ "subject.mjs": hashing(description) });
        await pcacheck(node, cwd, ["check", "--", process.execPath, "subject.mjs"]);
        return readFileSync(join(cwd, "digests"), "utf8").split("\n");
      }),
    );
    expect(here.length).toBeGreaterThan(2400);
    expect(there).toEqual(here);
  },
);
