import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { expect, test } from "vitest";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { scripted } from "../../testing/subjects.js";
import { adapters } from "../../testing/adapters.js";

const QUICK = ["--runs", "12", "--family", "integers"];

function project(files = {}) {
  const cwd = scratchFolder({ ...adapters, ...files });
  return {
    cwd,
    check: (...args) => pcacheck(["check", ...args], { cwd }),
    read: (file) => readFileSync(join(cwd, file), "utf8"),
  };
}

test("without a subject it lists the built-in ones", async () => {
  const { exitCode, stdout } = await project().check();
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/ml-pca[^]*r:prcomp/);
});

test("a sound PCA exits 0, with no colour, no progress and no file left behind", async () => {
  const { check, cwd } = project();
  const { exitCode, stdout, stderr } = await check("./sound.mjs", ...QUICK, "--seed", "5");
  expect([exitCode, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^✓ sound conforms[^]*seed 5/);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(adapters).sort());
});

test("a wrong PCA exits 1, writes every format, and its command replays the failure", async () => {
  const module = "it's $(wrong).mjs";
  const { check, read, cwd } = project({ [module]: adapters["wrong.mjs"] });
  const files = ["junit", "markdown", "html", "badge"].flatMap((f) => [`--${f}`, `out/${f}`]);
  const { exitCode, stdout } = await check(module, ...QUICK, "--json", ...files);
  const report = JSON.parse(stdout);
  expect([exitCode, report.verdict, report.failures[0].law]).toEqual([
    1,
    "fails",
    "variance-ratios",
  ]);
  for (const file of readdirSync(join(cwd, "out"))) expect(read(`out/${file}`)).toContain("fails");
  expect(readdirSync(join(cwd, "out"))).toHaveLength(4);

  const [, , , ...args] = split(report.causes[0].replay);
  const again = await check(...args, "--json");
  expect([again.exitCode, JSON.parse(again.stdout).cases]).toEqual([1, 1]);
  expect((await check("./sound.mjs", ...args.slice(1))).exitCode).toBe(0);
});

test("a command goes after --, options and all, and so it does in its replay", async () => {
  const command = [...scripted('say({ id, error: "no" })').command, "--", "--json"];
  const { check } = project();
  const [cause] = JSON.parse((await check(...QUICK, "--json", "--", ...command)).stdout).causes;
  const saved = expect.stringMatching(/^\.pcacheck\/answers-\w+\.json$/);
  expect(split(cause.replay).slice(3)).toEqual(["--replay", saved, "--", ...command]);
});

test("the verdict is given even if no counterexample can be saved", async () => {
  const { exitCode, stdout } = await project({ ".pcacheck": "" }).check("./wrong.mjs", ...QUICK);
  expect(exitCode).toBe(1);
  expect(stdout).toContain("counterexamples were not saved");
});

test("a baseline is written, obeyed, kept and emptied", async () => {
  const { check, read, cwd } = project();
  const run = (subject, ...more) => check(subject, ...QUICK, "--baseline", "known.json", ...more);
  expect((await run("./wrong.mjs", "--update-baseline")).exitCode).toBe(0);
  const edited = read("known.json").replace(/"reason": ".*"/, '"reason": "my own words"');
  writeFileSync(join(cwd, "known.json"), edited);

  const expected = await run("./wrong.mjs");
  expect([expected.exitCode, expected.stdout]).toEqual([0, expect.stringContaining("own words")]);
  expect((await run("./wrong.mjs", "--family", "tall")).exitCode).toBe(1);
  expect((await run("./silent.mjs", "--update-baseline")).exitCode).toBe(3);
  await run("./wrong.mjs", "--update-baseline");
  await run("./sound.mjs", "--update-baseline", "--shard", "1/2");
  expect(read("known.json")).toBe(edited);

  expect((await run("./sound.mjs", "--update-baseline")).stdout).toContain("0 added, 1 removed");
  expect(JSON.parse(read("known.json")).expected).toEqual([]);
});

test.each([[[]], [["--smoke"]]])(
  "a subject that never starts exits 3 with JSON: %j",
  async (more) => {
    const { exitCode, stdout } = await project().check("./silent.mjs", "--json", ...more);
    expect([exitCode, JSON.parse(stdout).verdict]).toEqual([3, "incomplete"]);
  },
);

test("--smoke shows the request, the reply and the truth", async () => {
  const { check } = project();
  expect((await check("./sound.mjs", "--smoke")).stdout).toMatch(/"data"[^]*"components"[^]*true/);
  const { smoke } = JSON.parse((await check("./sound.mjs", "--smoke", "--json")).stdout);
  expect(smoke.outcome.reply.variances[0]).toBeCloseTo(smoke.expected.variances[0], 10);
});

test("a report far larger than a pipe's buffer arrives whole", async () => {
  const name = "x".repeat(1 << 18);
  const { check } = project({ "long.mjs": adapters["sound.mjs"].replace('"sound"', `"${name}"`) });
  const { stdout } = await check("./long.mjs", ...QUICK, "--json");
  expect(JSON.parse(stdout).subject.name).toBe(name);
});

test.each([
  ["--json", /needs a subject/],
  ["python3 pca.py", /goes after --/],
  ["./starts.mjs --runs many", /must be a number/],
  ["./starts.mjs --runs 0", /runs/],
  ["./starts.mjs --timeout 0", /timeout/],
  ["./starts.mjs --shard 0/2", /from 1 to N/],
  ["./starts.mjs --law spectra", /spectra/],
  ["./starts.mjs --smoke --replay a.json", /cannot be used with/],
  ["./starts.mjs --update-baseline", /needs --baseline/],
  ["./starts.mjs --baseline absent.json", /--update-baseline writes one/],
  ["./starts.mjs --baseline sound.mjs --update-baseline", /a program's source/],
  ["./starts.mjs --html .", /not a regular file/],
  ["./starts.mjs --html sound.mjs/a/report.html", /cannot write/],
  ["./starts.mjs --html --json", /a file name is needed/],
  ["./starts.mjs --html starts.mjs", /already reads or writes/],
  ["./starts.mjs --html a --junit ./a", /already reads or writes/],
])("check %s exits 2 before the subject starts", async (args, message) => {
  const { check, cwd } = project({
    "starts.mjs": 'import fs from "node:fs"; fs.writeFileSync("started", "");',
  });
  const { exitCode, stdout, stderr } = await check(...args.split(" "));
  expect([exitCode, stdout, existsSync(join(cwd, "started"))]).toEqual([2, "", false]);
  expect(stderr).toMatch(message);
});
