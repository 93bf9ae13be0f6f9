import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError } from "../../core/errors.js";
import { scratchFolder } from "../../testing/command.js";
import { connected, request } from "../../testing/subjects.js";

/** Connects to the first of `files`. */
const load = (files) => connected(join(scratchFolder(files), Object.keys(files)[0]));
const moduleWith = (fit) => load({ "a.mjs": `export default { name: "mine", ${fit} }` });

const body = `{ name: "mine", fit: () => ({ components: [[one]] }) }`;
const typed = {
  "a.ts": `import { one } from "./b"; import "./c.js"; export default ${body} as object`,
  "b.ts": "enum Count { one = 1 }\nexport const one: number = Count.one;",
  "c.ts": "export type Nothing = never;",
};

test.each([
  [".js", { "a.js": `const one = 1; export default ${body}`, "package.json": '{"type":"module"}' }],
  [".cjs", { "a #1.cjs": `const one = 1; module.exports = ${body}` }],
  ["compiled .js", { "a.js": `const one = 1; exports.default = ${body}` }],
  [".ts", { ...typed, "package.json": '{"type":"module"}' }],
  [".ts in a CommonJS project", { ...typed, "package.json": '{"type":"commonjs"}' }],
])("loads %s", async (_, files) => {
  const connection = await load(files);
  expect(connection.description.name).toBe("mine");
  expect(await connection.fit(request, 30)).toMatchObject({ reply: { components: [[1]] } });
});

test("numbers survive both ways, and what the module prints is its log", async () => {
  const connection = await moduleWith(`async fit({ data, newData }) {
    console.log('{"id":1,"components":[]}');
    process.stdout.write("no newline");
    newData[0][0]++;
    setInterval(() => {}, 1000);
    return { components: data.map((row) => Float64Array.from(row)), variances: [1 / data[0][0]] };
  }`);
  expect(await connection.fit({ ...request, data: [[-0, 1e21, NaN, 0.1]] }, 30)).toEqual({
    kind: "reply",
    reply: { components: [[-0, 1e21, "NaN", 0.1]], variances: ["-Infinity"], inputMutated: true },
    log: '{"id":1,"components":[]}\nno newline',
  });
});

test("an exception is an error, logged with the module's own frames", async () => {
  const connection = await moduleWith(`fit() { throw new Error("singular") }`);
  expect(await connection.fit(request, 30)).toMatchObject({
    reply: { error: "singular" },
    log: expect.stringMatching(/^Error: singular\n +at .*a\.mjs:1:\d+\)$/),
  });
});

test("an endless loop is stopped", async () => {
  const connection = await moduleWith(`fit() { for (;;) console.log("again") }`);
  expect(await connection.fit(request, 0.3)).toMatchObject({ kind: "hang" });
});

test.each([
  ["export const fit = () => {}", /exports as its default/],
  ["import 'no-such-package'", /Cannot find package 'no-such-package'/],
  ["export default { name: 'mine', feature: ['scale'], fit() {} }", /unknown field "feature"/],
])("explains %s", async (source, message) => {
  await expect(load({ "a.mjs": source })).rejects.toThrow(message);
});

test.each([
  ["a.mjs", "\nexport default { ]"],
  ["a.mjs", "\nthrow new Error('no licence')"],
  ["a.ts", "\nexport default { ]"],
])("a failure to load %s names the line (%#)", async (name, source) => {
  const { message, log } = await load({ [name]: source }).catch((error) => error);
  expect(message + log).toContain(`${name}:2`);
});

test("a target that names nothing to run is wrong usage", async () => {
  const script = join(scratchFolder({ "a.py": "" }), "a.py");
  for (const [target, message] of [
    ["./missing.ts", "there is no file ./missing.ts"],
    [`${script}/a.js`, "there is no file"],
    ["sklern", /built-in subjects are .*sklearn/],
    [script, `pcacheck check -- python3 ${script}`],
    [{ command: [] }, "a program and its arguments"],
  ]) {
    await expect(connected(target)).rejects.toThrow(InputError);
    await expect(connected(target)).rejects.toThrow(message);
  }
});
