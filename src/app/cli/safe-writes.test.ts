/** What the command does to a user's files when a write cannot succeed, or must not be tried. */
import { chmodSync, linkSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { adapters } from "../../testing/adapters.js";
import { scratchFolder } from "../../testing/command.js";

const CHECK = "check ./wrong.mjs --runs 4 --law variance-ratios --family integers";
const VERIFY = "verify iris.csv result.json";

const FILES = {
  "wrong.mjs": adapters["wrong.mjs"],
  "iris.csv": readFileSync("golden/data/iris.csv", "utf8"),
  "result.json": '{"components": [[0.3614, -0.0845, 0.8567, 0.3583]]}',
  "old.json": JSON.stringify({
    schemaVersion: 1,
    expected: [{ law: "ordering", family: "plain", reason: "long ".repeat(300) }],
  }),
};

/** A folder of `FILES`, and a shell there in which `pcacheck` is the built command. */
function project(more = {}) {
  const cwd = scratchFolder({ ...FILES, ...more });
  const command = `pcacheck() { "${process.execPath}" "${process.env.COMMAND}" "$@"; }`;
  const contents = () =>
    Object.fromEntries(
      readdirSync(cwd, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile() || entry.name.endsWith(".lock"))
        .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), "utf8")]),
    );
  // Under a size limit, Node could not write its coverage either, and would say so.
  const sh = (line) => {
    const env = line.includes("ulimit") ? { NODE_V8_COVERAGE: "" } : {};
    return execa("sh", ["-c", `${command}; ${line}`], { cwd, env, reject: false });
  };
  return { cwd, contents, sh };
}

const oneLine = (cause) => ({
  exitCode: 2,
  stderr: expect.stringMatching(new RegExp(`^pcacheck: cannot write .*${cause}.*$`)),
});

// A limit of one block lets a write begin and stops it short. One of none stops even the shortest.
describe("under a limit on the size of files", () => {
  test.each([
    [1, "fit iris.csv --scores old.json"],
    [1, "fit iris.csv --html old.json"],
    [1, `${VERIFY} --html old.json`],
    [1, `${VERIFY} --junit old.json`],
    [0, `${VERIFY} --markdown old.json`],
    [1, `${VERIFY} --badge old.json`],
    [1, `${CHECK} --baseline old.json --update-baseline`],
    [1, "init python"],
    [1, "book book"],
  ])("%i block: %s says so and changes nothing", async (blocks, args) => {
    const { sh, contents } = project();
    expect(await sh(`ulimit -f ${blocks}; pcacheck ${args}`)).toMatchObject(oneLine("EFBIG"));
    expect(contents()).toEqual(FILES);
  });

  test("a counterexample that cannot be saved is reported after the verdict", async () => {
    const { sh, contents } = project();
    expect(await sh(`ulimit -f 0; pcacheck ${CHECK}`)).toMatchObject({
      ...oneLine("EFBIG"),
      stdout: expect.stringContaining("wrong fails"),
    });
    expect(contents()).toEqual(FILES);
  });

  test("standard output that is cut short is reported, also after a file was saved", async () => {
    const { sh } = project({ "few.csv": "a,b\n1,2\n3,1\n3,5\n5,4\n" });
    const result = await sh("ulimit -f 1; pcacheck fit few.csv --scores s.csv --json > out.json");
    expect(result).toMatchObject(oneLine("standard output: EFBIG"));
  });
});

test
  .runIf(process.platform === "linux")
  .each([
    "fit iris.csv --json",
    VERIFY,
    "check ./wrong.mjs --smoke",
    "check",
    "explain",
    "init python",
    "book book",
    "fit --help",
    "--version",
  ])("%s > /dev/full gives the cause", async (args) => {
  const result = await project().sh(`pcacheck ${args} > /dev/full`);
  expect(result).toMatchObject(oneLine("standard output: ENOSPC"));
});

test("a reader that stops early is no failure", async () => {
  const rows = Array.from({ length: 20_000 }, (_, i) => `${i % 7}.5,${i % 11}`);
  const { sh } = project({ "long.csv": rows.join("\n") });
  const { stdout, stderr } = await sh("(pcacheck fit long.csv --json; echo $? >&2) | head -n 1");
  expect([stdout, stderr]).toEqual(["{", "0"]);
});

test.each([
  ["fit - --scores iris.csv < iris.csv", "already reads"],
  ["verify - result.json --html iris.csv < iris.csv", "already reads"],
  ["fit iris.csv --scores hard-link", "already reads"],
  ["fit iris.csv --scores soft-link", "already reads"],
  ["fit iris.csv --scores new --html here/new", "already reads or writes"],
  ["fit iris.csv --scores old.json >> old.json", "already reads or writes"],
  [`${CHECK} --baseline wrong.mjs --update-baseline`, "already reads"],
  [`${CHECK} --baseline old.json --update-baseline --replay old.json`, "already reads"],
  [`${CHECK} --baseline old.json --junit here/old.json`, "already reads"],
  ["fit iris.csv --scores result.json", "read-only"],
])("%s is refused", async (args, cause) => {
  const { cwd, sh, contents } = project();
  linkSync(join(cwd, "iris.csv"), join(cwd, "hard-link"));
  symlinkSync("iris.csv", join(cwd, "soft-link"));
  symlinkSync(".", join(cwd, "here"));
  chmodSync(join(cwd, "result.json"), 0o444);
  expect(await sh(`pcacheck ${args}`)).toMatchObject(oneLine(cause));
  expect(contents()).toEqual({ ...FILES, "hard-link": FILES["iris.csv"] });
});

test("two runs that update one baseline at once keep the entries of both", async () => {
  // Neither starts to answer until both have read the baseline.
  const meeting = `
    import fs from "node:fs";
    fs.writeFileSync(process.env.ME, "");
    while (!fs.existsSync("a") || !fs.existsSync("b")) await new Promise((go) => setTimeout(go, 10));
    export { default } from "./wrong.mjs";`;
  const { sh, contents } = project({ "meeting.mjs": meeting });
  const run = (me, family) =>
    sh(
      `export ME=${me}; pcacheck check ./meeting.mjs --runs 4 --law variance-ratios ` +
        `--family ${family} --baseline new/known.json --update-baseline`,
    );
  const results = await Promise.all([run("a", "integers"), run("b", "plain")]);
  expect(results).toMatchObject([{ exitCode: 0 }, { exitCode: 0 }]);
  const { expected } = JSON.parse(contents()["known.json"]);
  expect(expected).toMatchObject([{ family: "integers" }, { family: "plain" }]);
});

test("a link to a file that is yet to be made is followed, not replaced", async () => {
  const { cwd, sh } = project();
  await sh("ln -s store/scores.csv link.csv && pcacheck fit iris.csv --scores link.csv");
  expect(readFileSync(join(cwd, "store/scores.csv"), "utf8")).toMatch(/^PC1,/);
});

test.each([
  ["pcacheck check ./wrong.mjs --runs 1 --html imported.mjs", "a program's source"],
  ["pcacheck fit iris.csv >> iris.csv", "this command reads"],
  ["ln -s loop loop; pcacheck fit iris.csv --scores loop", "too many symbolic links"],
])("%s is refused", async (line, cause) => {
  const { contents, sh } = project({ "imported.mjs": "export {};" });
  const before = contents();
  expect(await sh(line)).toMatchObject(oneLine(cause));
  expect(contents()).toEqual(before);
});
