/** Users keep what pcacheck writes. These files are as release 0.1.0 wrote them: never edit them. */
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { MANIFEST, saveBook } from "../book/folder.js";

/** The subject that the files are about. Its axes are the columns, whatever the data. */
const FIRST_COLUMN = `export default {
  name: "first-column",
  fit: ({ data, k }) => ({
    components: Array.from({ length: k }, (_, i) => data[0].map((_, j) => Number(i === j))),
  }),
};`;

function project() {
  const cwd = scratchFolder({ "first-column.mjs": FIRST_COLUMN });
  cpSync("src/testing/written-by-0.1.0", cwd, { recursive: true });
  const run = async (...args) => {
    const { exitCode, stdout } = await pcacheck([...args, "--json"], { cwd });
    return { exitCode, ...JSON.parse(stdout) };
  };
  return {
    cwd,
    run,
    check: (args) => run("check", "./first-column.mjs", ...args.split(" ")),
    read: (file) => JSON.parse(readFileSync(join(cwd, file), "utf8")),
  };
}

test("a baseline is obeyed, and an update keeps its reasons", async () => {
  const { check, read } = project();
  const { expected } = read("baseline.json");
  const args = "--runs 10 --law subspace --law eigen-equation --baseline baseline.json";

  const { exitCode, failures } = await check(`${args} --family integers`);
  expect(exitCode).toBe(0);
  expect(failures.map((failure) => failure.expected).sort()).toEqual(
    expected.map(({ reason }) => reason).sort(),
  );

  await check(`${args} --family integers,plain --update-baseline`);
  expect(read("baseline.json").schemaVersion).toBe(2);
  expect(read("baseline.json").expected).toMatchObject(
    expected.flatMap((entry) => [entry, { law: entry.law, family: "plain" }]),
  );
});

test.each([
  ["counterexample.json", (file) => file.request],
  ["report.json", (file) => file.causes[0].counterexample],
])("%s is replayed", async (name, requestIn) => {
  const { check, read } = project();
  expect(await check(`--law subspace --replay ${name}`)).toMatchObject({
    exitCode: 1,
    cases: 1,
    failures: [{ law: "subspace", family: "integers", counterexample: requestIn(read(name)) }],
  });
});

test.each(["fit.json", "fit-digits.json"])("%s is verified, every field of it", async (name) => {
  const { run, read } = project();
  const report = await run("verify", resolve("golden/data/hald.csv"), name);
  expect(report).toMatchObject({ exitCode: 0, subject: { precision: read(name).precision } });
  expect(report.laws.filter(({ status }) => status !== "holds")).toEqual([]);
  expect(report.notes.join()).not.toContain("not judged");
});

test("a book's manifest lets the next edition replace and remove its files", async () => {
  const { cwd, read } = project();
  await saveBook(join(cwd, "book"), new Map([["assets/book.css", "new"]]));
  expect(readFileSync(join(cwd, "book/assets/book.css"), "utf8")).toBe("new");
  expect(existsSync(join(cwd, "book/assets/katex-license.txt"))).toBe(false);
  expect(Object.keys(read(`book/${MANIFEST}`).files)).toEqual(["assets/book.css"]);
});
