/** What a user of the command sees when a subject misbehaves. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { packageFile } from "../../io/paths.js";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { isRunning, scripted } from "../../testing/subjects.js";

const reference = JSON.stringify(pathToFileURL(packageFile("dist/src/math/reference/pca.js")));

/** Sets `reply` to a correct one. */
const fit = `
  const { pca } = await import(${reference});
  const reply = data.flat().includes(null) ? { id, error: "NaN" } : { id, components: pca(data, { k }).components };`;

async function check({ command }, ...flags: string[]) {
  const args = ["check", "--json", "--runs", "30", "--family", "plain", ...flags, "--", ...command];
  const { exitCode, stdout } = await pcacheck(args, { cwd: scratchFolder() });
  return { exitCode, ...JSON.parse(stdout) };
}

test("noise and split lines are no failure", async () => {
  const noisy = `${fit}
    const text = JSON.stringify(reply);
    console.error("warning");
    say({ id, level: "info" });
    write("working… " + text.slice(0, 9));
    setTimeout(write, 1, text.slice(9) + "\\r\\n");`;
  expect(await check(scripted(noisy))).toMatchObject({ exitCode: 0, verdict: "conforms" });
});

test("a warm-up longer than the time-out is allowed again after a crash", async () => {
  const subject = scripted(`${fit}
    await (global.warmUp ??= new Promise((go) => setTimeout(go, 600)));
    if (id === 5) process.exit(9);
    say(reply);`);
  const { laws } = await check(subject, "--timeout", "0.5", "--law", "eckart-young");
  expect(laws).toMatchObject([
    { id: "answers", failed: 1 },
    { id: "eckart-young", judged: 29, failed: 0 },
  ]);
});

test.each([
  [
    "bare NaN",
    'write(JSON.stringify(reply).replace(/\\[\\[[^,\\]]+/, "[[NaN") + "\\n")',
    "well-formed",
    /NaN/,
  ],
  ["a crash", 'console.error("out of cheese"); process.exit(9)', "answers", /code 9.*cheese/],
  ["a hang", "for (;;);", "answers", /endless loop/],
])("%s on some inputs fails a law", async (_, misbehave, law, evidence) => {
  const subject = scripted(`${fit} if (data.length % 8 === 0) { ${misbehave} } else say(reply);`);
  const report = await check(subject, "--timeout", "1");
  expect(report).toMatchObject({ exitCode: 1, verdict: "fails", failures: [{ law }] });
  expect(JSON.stringify(report.causes)).toMatch(evidence);
});

test.each([
  ["the wrong id", scripted(`${fit} say({ ...reply, id: 0 })`), /copy each request's "id"/],
  ["no such program", { command: ["no-such-program"] }, /no such program/],
  ["an exit at once", { command: ["sh", "-c", "echo no licence >&2"] }, /hello[^]*no licence/],
])("%s leaves nothing to judge", async (_, subject, reason) => {
  expect(await check(subject)).toMatchObject({
    exitCode: 3,
    verdict: "incomplete",
    reason: expect.stringMatching(reason),
  });
});

test.each(["SIGINT", "SIGTERM", "SIGKILL"] as const)("%s leaves no process", async (signal) => {
  const cwd = scratchFolder();
  const { command } = scripted(`
    process.on("SIGINT", () => {}).on("SIGTERM", () => {});
    fs.writeFileSync("next", JSON.stringify([process.pid, spawn("sleep", ["600"]).pid]));
    fs.renameSync("next", "pids");
    for (;;);`);
  const run = pcacheck(["check", "--timeout", "100", "--", ...command], { cwd });
  await expect.poll(() => existsSync(join(cwd, "pids")), { timeout: 60_000 }).toBe(true);
  const pids = JSON.parse(readFileSync(join(cwd, "pids"), "utf8"));
  expect(pids.filter(isRunning)).toHaveLength(2);

  run.kill(signal);
  expect((await run).exitCode).toBe(signal === "SIGKILL" ? undefined : 3);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
});

test("a slow run says so, and on a signal reports its failures in every format", async () => {
  const cwd = scratchFolder();
  const { command } = scripted('setTimeout(say, 50, { id, error: "out of cheese" })');
  const formats = ["junit", "markdown", "html"];
  const flags = [...formats, "baseline"].flatMap((name) => [`--${name}`, name]);
  const run = pcacheck(["check", ...flags, "--update-baseline", "--", ...command], { cwd });
  run.stderr.once("data", () => run.kill("SIGINT"));

  const { exitCode, stdout, stderr } = await run;
  expect([exitCode, existsSync(join(cwd, "baseline"))]).toEqual([3, false]);
  expect(stderr).toMatch(/^pcacheck: about \d+ \w+ to go/);
  for (const text of [stdout, ...formats.map((name) => readFileSync(join(cwd, name), "utf8"))]) {
    expect(text).toMatch(/the run was interrupted[^]*out of cheese/);
  }
});
