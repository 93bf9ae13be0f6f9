import { readdirSync, readFileSync } from "node:fs";
import type { Decimal } from "decimal.js";
import { all, create } from "mathjs";
import { describe, expect, test } from "vitest";
import { extendedCases } from "../../../scripts/golden/extended.js";
import { referenceSubject } from "../../app/adapters/reference.js";
import { check } from "../../app/api/check.js";
import { goldenFiles } from "../../../scripts/golden/files.js";
import { decimal, identity } from "../../math/linalg/index.js";
import { packageFile } from "../paths.js";
import { pca } from "../../math/reference/pca.js";
import { goldenCases } from "./cases.js";
import { goldenCaseSchema, type GoldenCase } from "./schema.js";

const F = decimal(80);
const math = create(all, { number: "BigNumber", precision: 80 });
const cases = goldenCases();
const vector = (cells) => cells.map((x) => F.from(x));

/** How to work out each kind of figure from a case's input and its stored answer. */
function figuresOf({ input, expected }: GoldenCase) {
  const [n, d] = [input.data.length, input.data[0].length];
  const variances = vector(expected.variances);
  const components = expected.components.map(vector);
  const covarianceAlong = (axes) => {
    const standardised = input.data.map((row) =>
      vector(row).map((x, j) => x.minus(expected.mean[j]).div(expected.scale?.[j] ?? 1)),
    );
    const scores = F.dots(axes, standardised);
    return F.dots(scores, scores).map((row) => [...row].map((x) => x.div(n - 1)));
  };
  return {
    mean: () => vector(expected.mean),
    covariance: () => covarianceAlong(identity(F, d)),
    scoreCovariance: () => covarianceAlong(components),
    variances: () => variances,
    standardDeviations: () => variances.map((x) => x.sqrt()),
    varianceRatios: () => variances.map((x) => x.div(expected.totalVariance)),
    components: () => components,
    reconstruction: () => expected.reconstruction.map(vector),
    distances: () =>
      input.newData.map((row, i) =>
        F.norm(vector(row).map((x, j) => x.minus(expected.reconstruction[i][j]))),
      ),
    k: () => F.from(expected.k),
    rank: () => F.from(expected.rank),
    storedNumbers: () => F.from(expected.k * (n + d)),
  };
}

/** The figures that differ from the stored answer. `read` gives a figure's value and tolerance. */
function disagreements(golden: GoldenCase, figures: object, read: (text: string) => Decimal[]) {
  const agrees = (text, actual, anySign) => {
    if (typeof text === "string") {
      const [value, tolerance] = read(text);
      return actual.minus(value).abs().lte(tolerance);
    }
    if (typeof text[0] !== "string") return text.every((row, i) => agrees(row, actual[i], anySign));
    return (anySign ? [1, -1] : [1]).some((sign) =>
      text.every((cell, j) => agrees(cell, actual[j].times(sign), false)),
    );
  };
  const actual = figuresOf(golden);
  return Object.keys(figures).filter(
    (name) => !agrees(figures[name], actual[name](), name === "components"),
  );
}

const asPrinted = (text) => [F.from(text), F.from(`0.5e-${text.split(".")[1]?.length ?? 0}`)];

function asClosedForm(text) {
  const value = F.from(math.evaluate(text).toString());
  return [value, value.isZero() ? F.from("1e-48") : value.abs().times("1e-48")];
}

test("the files are what `npm run golden` writes, and there are no others", () => {
  const files = goldenFiles();
  const stored = ["cases", "extended"].flatMap((folder) =>
    readdirSync(packageFile("golden", folder)).map((file) => `${folder}/${file}`),
  );
  expect([...files.keys()].sort()).toEqual(
    [...stored, "schema.json", "extended-schema.json"].sort(),
  );
  for (const [path, text] of files) {
    expect(JSON.parse(readFileSync(packageFile("golden", path), "utf8"))).toEqual(JSON.parse(text));
  }
});

describe.each(cases)("$id", (golden) => {
  const { input, expected } = golden;

  test("fits the schema, and keeps whole tied groups", () => {
    expect(goldenCaseSchema.parse(golden)).toEqual(golden);
    expect(expected.ties.filter((tie) => tie[0] < expected.k && expected.k <= tie.at(-1))).toEqual(
      [],
    );
  });

  if (golden.published) {
    test("agrees with the published figures at their printed precision", () => {
      expect(disagreements(golden, golden.published, asPrinted)).toEqual([]);
    });
  }

  if (golden.closedForm) {
    test("agrees with its closed form", () => {
      expect(disagreements(golden, golden.closedForm, asClosedForm)).toEqual([]);
    });
  }

  test("is what the float64 reference finds", () => {
    const fit = pca(input.data, { k: input.k, ...input.options });
    expect(fit.variances).toHaveLength(expected.k);
    fit.variances.forEach((variance, i) => {
      const error = Math.abs(variance - Number(expected.variances[i]));
      expect(error).toBeLessThanOrEqual(1e-12 * Number(expected.variances[0]));
    });
    fit.inverseTransform(fit.transform(input.newData ?? [])).forEach((row, i) => {
      expect(row).toEqual(expected.reconstruction[i].map((x) => expect.closeTo(Number(x), 11)));
    });
  });
});

describe.each(extendedCases())("$id", ({ input, declares, closedForm, expected }) => {
  test("agrees with its closed form", () => {
    for (const [field, texts] of Object.entries(closedForm)) {
      const cells = [expected[field]].flat(2);
      texts.map(asClosedForm).forEach(([value, tolerance], i) => {
        expect(value.minus(cells[i]).abs().lte(tolerance), `${field} ${i}`).toBe(true);
      });
    }
  });

  test("is what the decimal reference finds", async () => {
    const reply = await referenceSubject({ digits: 70 }).fit(input);
    for (const field of Object.keys(expected)) {
      const found = [reply[field]].flat(2);
      [expected[field]].flat(2).forEach((cell, i) => {
        const error = F.from(cell).abs().minus(found[i].abs()).abs();
        expect(error.lte(F.from(cell).abs().plus(1).times("1e-48")), `${field} ${i}`).toBe(true);
      });
    }
  });

  test("conforms as a reply, and fails with a variance that is wrong in its sixth digit", async () => {
    const verdict = async (reply) => {
      const features = Object.keys(input.options);
      const fit = (request) =>
        request.data.length === input.data.length ? reply : { error: "no" };
      const subject = { name: "golden", ...declares, features, divisor: "n-1", fit };
      return (await check(subject, { replay: [{ request: input }] })).verdict;
    };
    const variances = expected.variances.map((x) => x * (1 + 1e-5));
    expect([await verdict(expected), await verdict({ ...expected, variances })]).toEqual([
      "conforms",
      "fails",
    ]);
  });
});

test("a figure that is wrong in its last digit, or in one sign, is noticed", () => {
  const golden = cases.find(({ id }) => id === "ten-points");
  const wrong = { variances: ["1.2841"], components: [["0.678", "-0.735"]], mean: ["1.81"] };
  expect(disagreements(golden, wrong, asPrinted)).toEqual(["variances", "components"]);
});
