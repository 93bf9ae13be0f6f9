import { describe, expect, test } from "vitest";
import { SubjectError } from "../../core/errors.js";
import { connected, isRunning, request, scripted } from "../../testing/subjects.js";

const answer = "say({ id, components: [[1, 0]] });";
const reply = { components: [[1, 0]] };

describe("takes the reply from a subject that", () => {
  test.each([
    ["prints noise", `write("loading {\\n"); console.error("warning"); ${answer}`, /loading/],
    ["glues noise to it", `write('50% "done'); ${answer}`, /^50% "done$/],
    [
      "draws a bar after it",
      `write(JSON.stringify({ id, components: [[1, 0]] }) + "\\r100%")`,
      /100%/,
    ],
    [
      "quotes ids in a line",
      `write(\`got {"id":\${id}} after {"id":0,"variances":[]}!\`); ${answer}`,
      /got/,
    ],
    [
      "logs a reply as a field",
      `say({ was: { id, components: [] }, all: [{ id, mean: 1 }] }); ${answer}`,
      /was/,
    ],
    ["logs JSON", `say({ level: "info" }); say({ id: 99, msg: "x" }); ${answer}`, /info/],
    [
      "logs the id",
      `say({ id, level: "warn", error: "fitting", components: 1 }); ${answer}`,
      /fitting/,
    ],
    ["echoes the request", `write(line + "\\n"); ${answer}`, /"op":"fit"/],
    ["logs the reply", `console.log({ id, components: [[0, 1]] }); ${answer}`, /components/],
    ["repeats itself", `${answer} await new Promise((go) => setTimeout(go, 5)); ${answer}`, /^/],
    ["boxes the id", "say({ id: [id], components: [[1, 0]] })", /^$/],
    ["writes a BOM and CRLF", 'write(`\\ufeff{"id":${id},"components":[[1,0]]}\\r\\n`)', /^$/],
    ["pretty-prints", "console.log(JSON.stringify({ id, components: [[1, 0]] }, null, 2))", /^$/],
    [
      "splits its line",
      'write(`{"id":${id},"compo`); setTimeout(write, 20, `nents":[[1,0]]}\\n`)',
      /^$/,
    ],
    [
      "floods both streams",
      `write("x".repeat(5e6)); console.error("x".repeat(5e6)); ${answer}`,
      /x/,
    ],
  ])("%s", async (_, fit, log) => {
    const connection = await connected(scripted(fit));
    for (let i = 0; i < 2; i++) {
      expect(await connection.fit(request, 30)).toEqual({
        kind: "reply",
        reply,
        log: expect.stringMatching(log),
      });
    }
  });

  test("writes bare NaN", async () => {
    const connection = await connected(scripted('write(`{"id":${id},"components":[[NaN]]}\\n`)'));
    expect(await connection.fit(request, 30)).toMatchObject({ reply: { components: [["NaN"]] } });
  });
});

test("time in which the caller blocks the event loop is not the subject's", async () => {
  const connection = await connected(scripted(answer));
  // Too long for the pipe, so most of it cannot even be sent until the loop turns again.
  const data = Array.from({ length: 2000 }, () => Array(60).fill(1 / 3));
  const outcome = connection.fit({ ...request, data }, 2);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2500);
  expect(await outcome).toMatchObject({ kind: "reply", reply });
});

describe("fails one case, and starts again after", () => {
  test.each([
    ["an endless loop", "for (;;);", "hang", /within 0.3 s: look for an endless loop/],
    [
      "an endless flood",
      'for (;;) try { fs.writeSync(1, "x".repeat(1e5)) } catch {}',
      "hang",
      /0.3 s/,
    ],
    ["an exception", 'throw Error("last words")', "crash", /exited with code 1 before answering/],
    ["a signal", 'process.kill(process.pid, "SIGKILL")', "crash", /killed by SIGKILL/],
    ["a quiet exit", "process.exit()", "crash", /answer every line until stdin closes/],
  ])("%s", async (_, misbehave, kind, message) => {
    const connection = await connected(
      scripted(`if (k === 1) { ${answer} } else { console.error("last words"); ${misbehave} }`),
    );
    const outcome = await connection.fit({ ...request, k: 2 }, kind === "hang" ? 0.3 : 30);
    expect(outcome).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(outcome.log).toMatch(/last words|xxx/);
    expect(await connection.fit(request, 30)).toMatchObject({ reply });
  });
});

test("a subject that ends between requests fails the next one", async () => {
  const connection = await connected(scripted(`${answer} process.exit(3)`));
  expect(await connection.fit(request, 30)).toMatchObject({ reply });
  expect(await connection.fit(request, 30)).toMatchObject({ kind: "crash" });
});

test("restart forgets earlier calls", async () => {
  const connection = await connected(scripted("say({ id, variances: (global.n = -~global.n) })"));
  await connection.fit(request, 30);
  expect(await connection.fit(request, 30)).toMatchObject({ reply: { variances: 2 } });
  await connection.restart();
  expect(await connection.fit(request, 30)).toMatchObject({ reply: { variances: 1 } });
});

describe("breaks the protocol with", () => {
  test.each([
    ["the wrong id", "say({ id: 0, components: [] })", /answered id 0 to request 1: copy/],
    ["no id", "say({ components: [] })", /lacks "id": 1/],
    ["other fields", "say({ id, eigenvectors: [] })", /lacks "components"/],
    ["broken JSON", 'write(`{"id":${id},"components":[[1,],]}\\n`)', /not valid JSON/],
  ])("%s", async (_, fit, message) => {
    const outcome = (await connected(scripted(fit))).fit(request, 1);
    await expect(outcome).rejects.toThrow(SubjectError);
    await expect(outcome).rejects.toThrow(message);
  });
});

describe("does not start if it", () => {
  const sh = (script) => ({ command: ["sh", "-c", script] });
  const hello = `printf '{"id":0,"name":"mine"}'`;
  test.each([
    ["is not there", { command: ["no-such-program"] }, /no such program.*PATH/],
    ["is not executable", { command: [import.meta.filename] }, /chmod \+x/],
    ["exits at once", sh("exit 7"), /exited with code 7 before answering hello/],
    ["says nothing", sh("sleep 60"), /did not answer hello within 1 s: answer {"id":0,/],
    ["only echoes", { command: ["cat"] }, /did not answer hello/],
    ["does not flush", sh(`cat >/dev/null; ${hello}; echo`), /once its stdin was closed.*flush/],
    ["reports an error", scripted("", 'say({ id, error: "no licence" })'), /no licence/],
    ["speaks another protocol", scripted("", 'say({ id, protocol: 2, name: "x" })'), /protocol 2/],
    ["has no name", scripted("", "say({ id, protocol: 1 })"), /name is required/],
  ])("%s", async (_, target, message) => {
    const connection = connected(target, target.command[0] === process.execPath ? 30 : 1);
    await expect(connection).rejects.toThrow(SubjectError);
    await expect(connection).rejects.toThrow(message);
  });

  test("and shows its log", async () => {
    await expect(connected(sh("echo out; echo err >&2; exit 1"))).rejects.toMatchObject({
      log: expect.stringMatching(/err\s+out|out\s+err/),
    });
  });
});

describe("leaves no process behind", () => {
  const stubborn = `
    process.on("SIGTERM", () => {});
    if (k === 2) for (;;);
    if (k === 3) process.exit(1);
    say({ id, variances: [process.pid, spawn("sleep", ["600"], { stdio: "inherit" }).pid] });`;

  test.each([
    ["when it ignores stdin's close", (connection) => connection.close()],
    ["after a hang", (connection) => connection.fit({ ...request, k: 2 }, 0.1)],
    ["after a crash", (connection) => connection.fit({ ...request, k: 3 }, 30)],
  ])("%s", async (_, end) => {
    const connection = await connected(scripted(stubborn));
    const pids = (await connection.fit(request, 30)).reply.variances;
    expect(pids.filter(isRunning)).toHaveLength(2);
    await end(connection);
    await expect.poll(() => pids.filter(isRunning)).toEqual([]);
  });
});
