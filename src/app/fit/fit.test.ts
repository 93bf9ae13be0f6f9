import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Decimal } from "decimal.js";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import { verify } from "../api/verify.js";
import { METHODS } from "../../math/reference/options.js";
import { parseTable } from "../../io/table/read.js";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { PLAIN } from "../../io/text/layout.js";
import { replyJson, scoresCsv } from "./export.js";
import { fitTable, type FitOptions } from "./fit.js";
import { fitPage } from "./page.js";
import { summary } from "./summary.js";

const [iris, arrests, hald] = ["iris", "usarrests", "hald"].map((name) =>
  readFileSync(`golden/data/${name}.csv`, "utf8"),
);
const fit = (text: string, options: FitOptions = {}) =>
  fitTable(parseTable(Buffer.from(text), "table", { exact: true, dropIncomplete: true }), options);
const fixed = (cells: unknown[], decimals: number) =>
  cells.map((x) => Number(x).toFixed(decimals)).join(" ");

describe.each<FitOptions>([...METHODS.map((method) => ({ method })), { digits: 25 }])(
  "%j",
  (how) => {
    test("gives R's figures for the public data", async () => {
      const scaled = await fit(arrests, { ...how, scale: true });
      expect(fixed(scaled.standardDeviations, 8)).toBe(
        "1.57487827 0.99486941 0.59712912 0.41644938",
      );
      expect(fixed(scaled.components[0], 8)).toBe("0.53589947 0.58318363 0.27819087 0.54343209");
      expect(fixed((await fit(iris, how)).variances, 9)).toBe(
        "4.228241706 0.242670748 0.078209500 0.023835093",
      );
      expect(fixed((await fit(hald, { ...how, variance: 0.99 })).variances, 8)).toBe(
        "517.79687807 67.49643605 12.40543005",
      );
    });

    test("writes JSON that verifies", async () => {
      const result = await fit(hald, { ...how, scale: true, k: 3 });
      const data = how.digits ? result.table.exact : result.table.data;
      const report = await verify(data ?? [], JSON.parse([...replyJson(result)].join("")));
      expect(report.verdict).toBe("conforms");
      expect(report.laws.filter(({ status }) => status !== "holds")).toEqual([]);
    });
  },
);

describe("--digits", () => {
  test("reads cells as exact decimals", async () => {
    const big = "1".padEnd(31, "0");
    const result = await fit(`x\n${big}.1\n${big}.2\n${big}.3\n`, { digits: 40 });
    expect(result.variances).toEqual([new Decimal("0.01").toPrecision(40)]);
    expect([...result.scores()]).toEqual([["-0.1"], ["0"], ["0.1"]]);
  });

  test("a share that equals the target reaches it", async () => {
    const result = await fit("a,b\n2,0\n-2,0\n0,1\n0,-1\n", { digits: 20, variance: 0.8 });
    expect(result.variances).toHaveLength(1);
  });
});

test("the summary wraps like R's, and says what it leaves out", async () => {
  const wide = Array.from({ length: 14 }, (_, i) =>
    Array.from({ length: 50 }, (_, j) => Math.sin(i * j + j * j)).join(),
  );
  const text = summary(await fit(wide.join("\n")), PLAIN);
  expect(text.match(/^Importance/gm)).toHaveLength(2);
  expect(text).toContain("the first 10 of 14 components, and the 40 columns");
  expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(PLAIN.width);
});

test("a constant column is named under --scale", async () => {
  expect((await fit("a,b\n1,0.1\n2,0.1\n4,0.1\n", { scale: true })).notes).toEqual([
    "Constant, and so not scaled: b.",
  ]);
});

test("scores keep their rows' identity, and labels stay text", async () => {
  const result = await fit('x,kind\n1,"a,b"\n,c\n3,=1+1\n');
  expect([...scoresCsv(result)].join("")).toBe(`row,PC1,kind\n1,-1,"a,b"\n3,1,"'=1+1"\n`);
});

describe("the page", () => {
  const pageOf = async (...args: Parameters<typeof fit>) =>
    parseHTML(fitPage(await fit(...args))).document;

  test("draws every row in its group's colour, and lists the worst first", async () => {
    const page = await pageOf(iris);
    const dots = [...page.querySelectorAll('[aria-label="Score plot"] circle')];
    expect(dots).toHaveLength(150);
    expect(new Set(dots.map((dot) => dot.getAttribute("fill"))).size).toBe(3);
    expect(page.querySelector('[aria-label="Biplot"]')?.textContent).toContain("Petal.Length");
    const worst = [...page.querySelectorAll("tbody")].at(-1)?.querySelector("th");
    expect(worst?.textContent).toBe("row 101 (virginica)");
  });

  test.each([
    ["one column", "x\n1\n2\n4\n"],
    ["no variance", "x,y\n1,2\n1,2\n"],
    ["markup", "<script>a</script>,b,c\n1,2,<img src=x>\n3,1,<img src=x>\n4,5,z\n"],
  ])("copes with %s", async (_, text) => {
    const page = await pageOf(text);
    expect(page.querySelectorAll("script, img")).toHaveLength(0);
    expect(page.body.innerHTML).not.toMatch(/NaN|undefined/);
  });
});

test("work past a limit is refused", async () => {
  const square = Array.from({ length: 60 }, (_, i) =>
    Array(60)
      .fill(i % 7)
      .join(),
  ).join("\n");
  await expect(fit(square, { digits: 1000 })).rejects.toThrow("the limit is --digits 833");
  await expect(fit(hald, { k: 5 })).rejects.toThrow("13 rows of 4 columns have 4 components");
});

describe("the command", () => {
  test("reads standard input and writes its files", async () => {
    const cwd = scratchFolder();
    const args = ["fit", "-", "--scale", "--k", "2", "--scores", "s.csv", "--html", "p.html"];
    const { stdout, exitCode } = await pcacheck(args, { cwd, input: arrests });
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/Standard deviation +1\.574878 +0\.9948694$/m);
    expect(readFileSync(join(cwd, "s.csv"), "utf8")).toMatch(/^,PC1,PC2\nAlabama,0\.975660/);
    expect(readFileSync(join(cwd, "p.html"), "utf8")).toContain("Biplot");
  });

  test.each([
    [["typo.csv"], 'typo.csv: line 3, row 2, column b: "4o" is not a finite number'],
    [["hald.csv", "--scores", "hald.csv"], "already reads or writes"],
    [["hald.csv", "--k", "1", "--variance", "0.9"], "cannot be used with"],
    [["hald.csv", "--variance", "95"], "such as 0.95"],
    [["hald.csv", "--digits", "0"], "from 1 to 1000"],
    [["hald.csv", "--separator", "x"], "comma, semicolon"],
  ])("refuses %j", async (args, message) => {
    const cwd = scratchFolder({ "typo.csv": "a,b\n1,2\n3,4o\n5,7\n", "hald.csv": hald });
    const { stdout, stderr, exitCode } = await pcacheck(["fit", ...args], { cwd });
    expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 2 });
    expect(stderr).toContain(message);
  });
});
