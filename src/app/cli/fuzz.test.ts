/** Whatever a parser is given, it returns or throws an error that the command prints as one line. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { dump } from "npyjs";
import { expect, test } from "vitest";
import { InputError, SubjectError } from "../../core/errors.js";
import { parseObject } from "../../core/lenient-json.js";
import { declare } from "../../engine/subject/description.js";
import { Output } from "../../engine/subject/output.js";
import { recognise } from "../../engine/subject/recognise.js";
import { loadBaseline } from "../../io/files/baseline.js";
import { terminalReport } from "../../io/report/terminal.js";
import { parseTable, readTable } from "../../io/table/read.js";
import { PLAIN } from "../../io/text/layout.js";
import { scratchFolder } from "../../testing/command.js";
import { verify } from "../api/verify.js";
import { scoresCsv } from "../fit/export.js";
import { fitTable } from "../fit/fit.js";
import { summary } from "../fit/summary.js";
import { readReplays } from "./replay.js";
import { readResult } from "./result-files.js";

/** FUZZ=100 tries a hundred times as many inputs. */
const EFFORT = Number(process.env.FUZZ ?? 1);

/** Also insists that some inputs are taken and some refused, or the inputs would show little. */
async function fuzz<T>(runs: number, inputs: fc.Arbitrary<T>, parse: (input: T) => unknown) {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(inputs, async (input) => {
      try {
        await parse(input);
        outcomes.add("taken");
      } catch (error) {
        if (!(error instanceof InputError || error instanceof SubjectError)) throw error;
        outcomes.add("refused");
      }
    }),
    { seed: EFFORT, numRuns: runs * EFFORT },
  );
  expect(outcomes).toEqual(new Set(["taken", "refused"]));
}

const TOKENS = [
  ...',;|\t \n\r"\\{}[]:.-#0\0é\ud800',
  ..."NA NaN -Inf null true 1e999 1e-320 1e200 007 1,5 2019 Total SD id sep=; ``` ---".split(" "),
];

/** One of the texts, with a few stretches replaced. */
const edited = (texts: string[], tokens = TOKENS) =>
  fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(
        fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 2, 5, 1e4), fc.constantFrom("", ...tokens)),
        {
          maxLength: 4,
        },
      ),
    )
    .map(([text, edits]) =>
      edits.reduce((text, [place, length, token]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + token + text.slice(at + length);
      }, text),
    );

const KEYS = [
  ..."toString valueOf constructor __proto__ length 0 data columns components variances".split(" "),
  ..."scores newData newScores mean scale sdev error k options whiten varianceTarget".split(" "),
  ..."precision digits name version tolerance limits features kernel batches id".split(" "),
];

const { value: anyValue } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false, 0, 1, -1, 2, 0.5, 20, 1e10, 1e308, 5e-324),
    fc.constantFrom("", "x", "1", "0.25", "NaN", "1e999", "1e-999999999", "float32", "n"),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie("value"), { maxKeys: 2 }),
  ),
}));

/** `value` with `change` applied to the part that `path` leads to. */
function changed(value, [step, ...path]: number[], change: (part) => unknown) {
  const keys = typeof value === "object" ? Object.keys(value ?? {}) : [];
  if (step === undefined || keys.length === 0) return change(value);
  const key = keys[step % keys.length];
  const part = changed(value[key], path, change);
  return Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part };
}

/** One of the values as JSON, with a few parts replaced or added, or with its text edited. */
const mangled = (values: unknown[]) =>
  fc.oneof(
    { weight: 1, arbitrary: edited(values.map((value) => JSON.stringify(value))) },
    {
      weight: 4,
      arbitrary: fc
        .tuple(
          fc.constantFrom(...values),
          fc.array(
            fc.tuple(
              fc.array(fc.nat(), { maxLength: 5 }),
              fc.option(fc.constantFrom(...KEYS), { freq: 2 }),
              anyValue,
            ),
            { maxLength: 2 },
          ),
        )
        .map(([value, changes]) =>
          changes.reduce(
            (value, [path, key, part]) =>
              changed(value, path, (old) => (key ? { ...Object(old), [key]: part } : part)),
            value,
          ),
        )
        .map((value) => JSON.stringify(value)),
    },
  );

const released = (name: string) =>
  JSON.parse(readFileSync(`src/testing/written-by-0.1.0/${name}.json`, "utf8"));

/** Hands each text to `read` as a file. */
function throughFile(read: (path: string) => unknown) {
  const path = join(scratchFolder(), "file");
  return (text: string) => {
    writeFileSync(path, text);
    return read(path);
  };
}

const ROWS = [
  [1.5, 20],
  [3.25, -4],
  [0.5, 6],
];

const npy = (array) => Buffer.from(dump(array, [3, 2])).toString("latin1");
const NPY_TOKENS = [..."0123456789,()'-<>|Ubfic\x02\xff", "U0", "1e9", "True"];

const TABLES = {
  text: edited([
    "a,b\n1.5,20\n3.25,-4\n0.5,6\n",
    'Title\n\nn;a;b\n;cm;kg\n"x";1,5;20\ny;3,25;-4\nz;0,5;6\nTotal;5,25;22\n',
    '"a" "b"\r\n"1" 1.5 20\r\n"2" 3.25 -4\r\n',
    ",0,1\n0,1.5,20\n1,3.25,-4\n",
    `id,a,kind\n${Array.from({ length: 104 }, (_, i) => `${i},${i % 7}.5,k\n`).join("")}`,
    '{"a":1,"b":2}\n{"a":3,"b":5}\n',
  ]).map((text) => Buffer.from(text)),
  JSON: mangled([
    ROWS,
    [["a", "b"], ...ROWS],
    ROWS.map(([a, b]) => ({ a, b, kind: "x" })),
    { a: [1, 3, 4], b: { 0: 2, 1: 1, 2: 7 } },
    { columns: ["a", "b"], data: ROWS },
  ]).map((text) => Buffer.from(text)),
  npy: edited(
    [new Float64Array(ROWS.flat()), new Uint8Array(6), new BigInt64Array(6)].map(npy),
    NPY_TOKENS,
  ).map((text) => Buffer.from(text, "latin1")),
};

const tableOptions = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      header: fc.boolean(),
      totals: fc.boolean(),
      dropIncomplete: fc.boolean(),
      exact: fc.boolean(),
      skip: fc.nat(3),
      separator: fc.constantFrom(...",; \t"),
      decimal: fc.constantFrom(...".,"),
      labels: fc.constantFrom(["1"], ["b"]),
    },
    { requiredKeys: [] },
  ),
);

test.each(Object.entries(TABLES))("a table as %s, and its fit", (_, files) =>
  fuzz(600, fc.tuple(files, tableOptions), async ([bytes, options]) => {
    const table = parseTable(bytes, "table", options);
    const fit = await fitTable(table, { digits: options.exact ? 5 : undefined });
    expect([summary(fit, PLAIN), ...scoresCsv(fit)].join("")).not.toContain("undefined");
  }),
);

test("a result, and its report", async () => {
  const { data } = await readTable("golden/data/hald.csv");
  const printed = {
    rotation: [[-0.0678], [-0.6785], [0.029], [0.7309]],
    sdev: [22.755],
    newData: [data[0]],
    newScores: [[36.8218]],
  };
  await fuzz(
    200,
    mangled([released("fit"), released("fit-digits"), printed]),
    throughFile(async (path) => {
      const { result } = await readResult(path, {}, {});
      terminalReport(await verify(data, result));
    }),
  );
});

test("a baseline", () => fuzz(300, mangled([released("baseline")]), throughFile(loadBaseline)));

test("a file to replay", () =>
  fuzz(
    300,
    mangled([released("counterexample"), released("report"), { data: ROWS }]),
    throughFile(readReplays),
  ));

test("what a subject prints, and its description", () => {
  const hello = {
    id: 0,
    protocol: 1,
    name: "x",
    precision: { digits: 20 },
    limits: { maxRows: 9 },
  };
  const printed = fc.tuple(edited(["log {\n"]), mangled([hello]), fc.integer({ min: 1, max: 50 }));
  return fuzz(600, printed, ([log, answer, size]) => {
    const output = new Output((text, endsLine) => {
      recognise(text, 0, endsLine);
      declare(parseObject(text) ?? {});
      return true;
    });
    const text = `${log}${answer}\n`;
    for (let i = 0; i < text.length; i += size) output.stdout(text.slice(i, i + size));
  });
});
