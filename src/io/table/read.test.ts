import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { dump } from "npyjs";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../testing/command.js";
import { parseTable, readTable } from "./read.js";
import type { TableOptions } from "./table.js";

const read = (file: string | Uint8Array, options?: TableOptions) =>
  parseTable(Buffer.from(file as string), "table", options);

const DATA = [
  [1.5, 20],
  [3.25, -4],
  [0.5, 6],
];
const CLEAN = "a,b\n1.5,20\n3.25,-4\n0.5,6\n";

describe("the same table, however it is saved", () => {
  test.each<[string, string | Uint8Array]>([
    ["clean", CLEAN],
    ["CRLF and a BOM", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["mixed line ends, none at the end", "a,b\r1.5,20\r\n3.25,-4\n0.5,6"],
    ["UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le")],
    ["decimal commas", "a;b\n1,5;20\n3,25;-4\n0,5;6\n"],
    ["quoted decimal commas", 'a,b\n"1,5",20\n"3,25",-4\n"0,5",6\n'],
    ["aligned with spaces", "   a     b\n 1.5 \t 20\n3.25    −4\n  .5  +6e0\n"],
    ["spaces around cells", 'a , "b"\n1.5 , "20"\n 3.25, -4\n0.5, 6\n'],
    ["a title and empty rows", "Results, 2024\n\na,b\n1.5,20\n,\n  \n3.25,-4\n0.5,6\n,\n"],
    ["a padded title", "My data,,\n,,\nname,a,b\nx,1.5,20\ny,3.25,-4\nz,0.5,6\n"],
    ["a sep line and a trailing separator", "sep=;\na;b\n1.5;20;\n3.25;-4;\n0.5;6;\n"],
    ["a Markdown table", "|a|b|\n|---|--:|\n|1.5|20|\n|3.25|-4|\n|0.5|6|\n"],
    ["a fence", "```csv\n" + CLEAN + "```\n"],
    ["comments and a footnote", "# made by hand\na,b\n1.5,20\n# later\n3.25,-4\n0.5,6\nSource: me"],
    ["units", "a,b\ncm,kg\n1.5,20\n3.25,-4\n0.5,6\n"],
    ["group names", "size,size\na,b\n1.5,20\n3.25,-4\n0.5,6\n"],
    ["totals and means", "n,a,b\nx,1.5,20\ny,3.25,-4\nz,0.5,6\nTotal,5.25,22\nMean,1.75,7.33\n"],
    [
      "a mean and further statistics",
      "n,a,b\nx,1.5,20\ny,3.25,-4\nSD,0.5,6\nMean,1.75,7.33\nSD,1.39,12.1\nMax,3.25,20\n",
    ],
    ["pandas' index", ",a,b\n0,1.5,20\n1,3.25,-4\n7,0.5,6\n"],
    ["pandas' index, saved twice", ",Unnamed: 0,a,b\n0,0,1.5,20\n1,1,3.25,-4\n2,2,0.5,6\n"],
    ["an id", "Id,a,b\n11,1.5,20\n12,3.25,-4\n14,0.5,6\n"],
    ["R's write.table", '"a" "b"\n"1" 1.5 20\n"2" 3.25 -4\n"New York" 0.5 6\n'],
    ["NumPy's savetxt", "# a b\n1.5e+00 2.0e+01\n3.25e+00 -4.0e+00\n5.0e-01 6.0D+00\n"],
    ["labels over two lines", 'a,b,c\n1.5,20,"x,\ny"\n3.25,-4,2020-01-02\n0.5,6,\n'],
    ["JSON rows under a header", JSON.stringify([["a", "b"], ...DATA])],
    ["JSON records", JSON.stringify(DATA.map(([a, b]) => ({ a, b, kind: "x" })))],
    ["JSON lines", DATA.map(([a, b]) => JSON.stringify({ a, b })).join("\n")],
    ["JSON columns", '{"a": [1.5, 3.25, 0.5], "b": [20, -4, 6]}'],
    ["pandas' JSON", '{"a":{"0":1.5,"1":3.25,"2":0.5},"b":{"0":20,"1":-4,"2":6}}'],
    ["pandas' split JSON", JSON.stringify({ columns: ["a", "b"], index: [0, 1, 2], data: DATA })],
  ])("%s", (_, file) => {
    expect(read(file)).toMatchObject({ data: DATA, columns: ["a", "b"] });
    expect(read(file, { exact: true }).exact?.map((row) => row.map(Number))).toEqual(DATA);
  });

  test.each([
    ["no header", "1.5,20\n3.25,-4\n0.5,6\n"],
    ["decimal commas and no header", "1,5;20\n3,25;-4\n0,5;6\n"],
    ["a title and no header", "Some data\n1.5,20\n3.25,-4\n0.5,6\n"],
    ["labels and no header", "x,1.5,20\ny,3.25,-4\nz,0.5,6\n"],
    ["pandas' numbered columns", "0,1\n1.5,20\n3.25,-4\n0.5,6\n"],
    ["pandas' numbered columns and index", ",0,1\n0,1.5,20\n1,3.25,-4\n2,0.5,6\n"],
    ["R's printed matrix", "     [,1] [,2]\n[1,] 1.50   20\n[2,] 3.25   -4\n[3,] 0.50    6\n"],
    ["JSON rows", JSON.stringify(DATA)],
  ])("%s", (_, file) => expect(read(file).data).toEqual(DATA));

  test("any numbers, short or long, with any separator", () => {
    const cell = fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0);
    const rows = fc.array(fc.tuple(cell, cell, cell), {
      minLength: 1,
      maxLength: 150,
      size: "max",
    });
    fc.assert(
      fc.property(rows, fc.constantFrom(",", "\t", " ", "|"), (data, separator) => {
        const file = [["a", "b", "c"], ...data].map((row) => row.join(separator)).join("\n");
        expect(read(file, { totals: false }).data).toEqual(data);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

test("a long table reads as it does cell by cell, whatever one of its lines holds", () => {
  const oddities = [
    "",
    " ",
    "NA",
    "007",
    "1e2",
    "x",
    '"x"',
    '"5"',
    '"x,y"',
    'x"',
    "1,2",
    "[1]",
    "null",
  ];
  const outcome = (file: string, options: TableOptions) => {
    try {
      const { data, labels, rowNames, notes } = read(file, options);
      const texts = [rowNames ?? [], labels].flat().map(({ name, values }) => [name, ...values]);
      return { data, texts, notes };
    } catch (error) {
      return String(error);
    }
  };
  for (const separator of [",", "\t", " "]) {
    const rows = Array.from({ length: 120 }, (_, i) => [
      `"r${i}"`,
      `${i % 7}.5`,
      `${i % 5}`,
      "kind",
    ]);
    for (const [oddity, j] of oddities.flatMap((x) => [0, 1, 2, 3].map((j) => [x, j] as const))) {
      const table = [["name", "a", "b", "kind"], ...rows.with(110, rows[110].with(j, oddity))];
      const file = table.map((row) => row.join(separator)).join("\n");
      expect(outcome(file, {})).toEqual(outcome(file, { exact: true }));
    }
  }
});

describe("a cell that is not a number is named", () => {
  const long = Array.from({ length: 300 }, (_, i) => `${i % 7}.5,${i % 11}`);
  test.each(["", "NA", "nan", "1.2.3", "O.5", "12%", "Inf", "1e999", "0x1f", "#DIV/0!", "true"])(
    "%j, on the first, a middle or the last row",
    (cell) => {
      for (const i of [0, 50, 250, 299]) {
        const file = ["a,b", ...long.with(i, `1,${cell}`)].join("\n");
        expect(() => read(file)).toThrow(`line ${i + 2}, row ${i + 1}, column b: `);
      }
    },
  );

  test.each([
    ["a,b\n1,2\n3\n5,6\n", "line 3 has 1 cell where the table has 2"],
    ["a,b\n1,5,2,25\n3,5,1,75\n", "line 1 has 2 names, but the rows below it have 4 cells"],
    ["a,b\n1,2,5\n4,5,25\n1,8,75", "line 1 has 2 names"],
    ["a,b\n1,2\n3,4\n5", "line 4 has 1 cell"],
    ["1,2\n3,4,5\n6,7,8\n", "line 1 has 2 cells"],
    ["a,b\n1,x\n2,5,y\n3,z\n", "line 3 has 3 cells"],
    ['a,b\n1,"x\n2,y\n3,z\n', "line 2: a quote does not end"],
    ["a,b\n1,x\n2,y\n3,4\n", '"x" is not a finite number. Correct it, or set the column aside'],
    ["a,b\n1,5%\n2,6%\n", 'column b: "5%"'],
    ["a,b\nNA,NA\n1,2\n3,4\n", "row 1, column a: the value is missing"],
    ["n,a,b\nx,,\ny,1,2\nz,3,5\n", "row 1, column a: the value is missing"],
    ["a\nabc\n1\n2\n", 'line 2: "abc" could be the header or a mistyped number'],
    [",2,9\n4,5,6\n7,1,9\n", "row 1, column V1: the value is missing"],
    ["5.1x,3,1\n4,5,6\n7,1,9\n", '"5.1x" in column 1 is not a number'],
    ["[[1, 2], [null, 3], [4, NaN]]", "row 2, column V1: the value is missing"],
    ["[[1, 2], [3], [4, 5]]", "2 has 1 cell"],
    ['[{"a": 1, "b": 2}, {"a": 3}]', "row 2, column b: the value is missing"],
    ["1,2\n3,4\n\na,b,c\n1,2,3\n4,5,6\n7,8,8\n", "add --skip 3"],
    ["[[1, 2], [3", "not valid JSON"],
    ['{"a": 1}', "not a table"],
    ["", "it is empty"],
    ['"a","b"\n', "no rows of numbers"],
    ["PK\x03\x04abc", "workbook"],
  ])("%j", (file, message) => expect(() => read(file)).toThrow(message));

  test("incomplete rows are dropped only on request, and typos never", () => {
    const table = read("a,b\n1,2\n,3\n4,NA\n5,7\n", { dropIncomplete: true });
    expect(table.data.flat()).toEqual([1, 2, 5, 7]);
    expect(table.rowNumbers).toEqual([1, 4]);
    expect(table.notes).toEqual(["Dropped 2 incomplete rows: line 3, line 4."]);
    expect(() => read("a,b\n1,2\n,3o\n5,7\n", { dropIncomplete: true })).toThrow('"3o"');
  });
});

describe("an ambiguous file stops, and the option that is named settles it", () => {
  const years = "2019,2020,2024\n1.5,2,3\n2,1,4\n3,3,1\n";
  const sums = "a,b\n1,2\n2,1\n3,5\n4,1\n5,1\n15,10\n";
  test.each<[string, string, TableOptions, number[]]>([
    ["a;b\n1,234;5\n2,500;6\n", "--decimal point", { decimal: "." }, [1234, 5]],
    ["a\tb\n1,234\t5\n2,500\t6\n", "--decimal comma", { decimal: "," }, [1.234, 5]],
    ["a;b\n1.234;5\n987;6\n", "--decimal comma", { decimal: "," }, [1234, 5]],
    ["a\n1,5\n2,25\n", "--decimal comma", { decimal: "," }, [1.5]],
    ["0,1,2\n3,4,5\n1,1,0\n", "--no-header", { header: false }, [0, 1, 2]],
    [years, "--header", { header: true }, [1.5, 2, 3]],
    ["land,2019,2020\nx,1,2\ny,3,1\nz,3,5\n", "--header", { header: true }, [1, 2]],
    [
      "land,1990,2000,2015\nx,9,2500,7\ny,3000,1,4000\n",
      "--header",
      { header: true },
      [9, 2500, 7],
    ],
    [sums, "--no-totals", { totals: false }, [1, 2]],
    ["n,a\nx,1\ny,2\nTotal,9\n", "--totals", { totals: true }, [1]],
    ["a,b\n1,x\n2,7\n3,y\n", "--labels 2", { labels: ["2"] }, [1]],
  ])("%j", (file, option, options, firstRow) => {
    expect(() => read(file)).toThrow(option);
    expect(read(file, options).data[0]).toEqual(firstRow);
  });
});

describe("what is decided is said", () => {
  test.each([
    ['a,b\n"1,234",2.5\n7,1\n', [1234, 2.5], "Numbers like 1,234 (line 2) are read as 1234."],
    ["a;b\n1.234;2,5\n1 000,5;1\n", [1234, 2.5], "Numbers like 1.234 (line 2) are read as 1234."],
    [
      "n,400,402,404,406\nx,.1,.2,.3,.1\ny,.2,.1,.1,.3\nz,.3,.3,.2,.2",
      [0.1, 0.2, 0.3, 0.1],
      "header",
    ],
    ["a,notes,b\n1,,2\n3,,5\n", [1, 2], "Set aside: notes (empty)."],
    [Array.from({ length: 12 }, (_, i) => `${i},${i % 5}`).join("\n"), [0, 0], "counts the rows"],
  ])("%j", (file, firstRow, note) => {
    expect(read(file).data[0]).toEqual(firstRow);
    expect(read(file).notes.join()).toContain(note);
  });

  test("Windows-1252", () => {
    const file = Buffer.from("Größe \x80,b\n1,2\n3,5\n", "latin1");
    expect(read(file).notes.join()).toContain("--encoding windows-1252");
    expect(read(file, { encoding: "windows-1252" }).columns).toEqual(["Größe €", "b"]);
    expect(() => read(file, { encoding: "klingon" })).toThrow("cannot decode it as klingon");
  });
});

test("row names and labels are kept beside the numbers", async () => {
  const arrests = await readTable("golden/data/usarrests.csv");
  expect(arrests.data[49]).toEqual([6.8, 161, 60, 15.6]);
  expect(arrests.rowNames?.values.at(31)).toBe("New York");
  const iris = await readTable("golden/data/iris.csv", { columns: ["1", "Petal.Width"] });
  expect(iris.columns).toEqual(["Sepal.Length", "Petal.Width"]);
  expect(iris.labels.at(-1)?.values.at(149)).toBe("virginica");
  const text = readFileSync("golden/data/hald.csv", "utf8");
  expect(() => read(text, { labels: ["x9"] })).toThrow("Its columns are x1, x2, x3, x4");
});

test("exact cells keep every digit", () => {
  const long = "0.1000000000000000000000001";
  expect(read(`a\n${long}\n2\n`, { exact: true }).exact).toEqual([[long], ["2"]]);
  expect(read(`[[${long}], [2]]`, { exact: true }).exact).toEqual([[long], ["2"]]);
});

describe(".npy", () => {
  const npy = (...args: Parameters<typeof dump>) => Buffer.from(dump(...args));
  const edited = (file: Buffer, from: string, to: string) =>
    Buffer.from(file.toString("latin1").replace(from, to), "latin1");
  const doubles = npy(new Float64Array([0, 1, 2, 3, 4, 5]), [2, 3]);

  test("in either order, of any real type", () => {
    expect(read(doubles).data.join(";")).toBe("0,1,2;3,4,5");
    expect(read(edited(doubles, "False", "True ")).data.join(";")).toBe("0,2,4;1,3,5");
    expect(read(npy(new Float32Array([0.1, 2]), [2])).data).toEqual([[Math.fround(0.1)], [2]]);
    const integers = npy(new BigInt64Array([2n ** 60n + 1n, 2n]), [2, 1]);
    expect(read(integers, { exact: true }).exact).toEqual([["1152921504606846977"], [2]]);
  });

  test.each([
    [doubles.subarray(0, -8), "it holds 5 numbers"],
    [edited(doubles, "<f8", "<c8"), "not a real number"],
    [edited(doubles, "<f8", ">f8"), "astype(float)"],
    [npy(new Float64Array(8), [2, 2, 2]), "3 dimensions"],
    [npy(new Float64Array([1, NaN]), [2]), "row 2, column V1"],
  ])("is refused with the cause (%#)", (file, message) =>
    expect(() => read(file)).toThrow(message),
  );
});

test("a file that is absent or too large is named", async () => {
  const folder = scratchFolder({ "wide.csv": "1,".repeat(200_001) });
  await expect(readTable(join(folder, "none.csv"))).rejects.toThrow(/cannot read .*none\.csv/);
  await expect(readTable(join(folder, "wide.csv"))).rejects.toThrow("limit of 200,000 columns");
});

test("JSON that is a table either way round, or a result, is refused", () => {
  expect(() => read('{"0": {"a": 1, "b": 2}, "1": {"a": 3, "b": 1}}')).toThrow(
    "rows or the columns",
  );
  expect(() => read('{"components": [[1, 0]], "variances": [2]}')).toThrow("give the data first");
  expect(read('{"a": {"x": 1, "y": 2}, "b": {"x": 3, "y": 1}}').notes).toContain(
    'The outer keys, such as "a", are read as columns.',
  );
});
