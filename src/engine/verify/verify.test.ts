import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { verify } from "../../app/api/verify.js";
import { float64, gaussianMatrix, seededRandom, toArrays } from "../../math/linalg/index.js";
import { exactPca } from "../../math/oracle/exact-pca.js";
import { pca } from "../../math/reference/pca.js";
import { readTable } from "../../io/table/read.js";

type Rows = number[][];
const { data: iris } = await readTable("golden/data/iris.csv");
const { data: hald } = await readTable("golden/data/hald.csv");

const transposed = (A: Rows) => A[0].map((_, j) => A.map((row) => row[j]));
const mapped = <T>(value: T, f: (x: number) => unknown): T =>
  JSON.parse(JSON.stringify(value), (_, x) => (typeof x === "number" ? f(x) : x));
const printed = <T>(value: T, decimals: number) =>
  mapped(value, (x) => Number(x.toFixed(decimals)));
const basics = (data: Rows, options = {}) => {
  const { components, variances } = pca(data, { ...options, digits: undefined });
  return { components, variances };
};
const verdict = async (...args: Parameters<typeof verify>) => (await verify(...args)).verdict;

const tables = fc
  .record({
    n: fc.integer({ min: 3, max: 30 }),
    d: fc.integer({ min: 2, max: 8 }),
    seed: fc.nat(),
    kind: fc.constantFrom("plain", "graded", "tied", "dependent"),
  })
  .map(({ n, d, seed, kind }) => {
    const G = toArrays(gaussianMatrix(float64, n, d, seededRandom(seed)));
    if (kind === "tied" && n > d)
      return pca(pca(G, { whiten: true }).scores.map((z) => [...z, 3 * z[0] + 1])).scores.map((z) =>
        z.slice(0, d).map((x, j) => x + z[(j + 1) % d] * (j === 0 ? 1e-9 : 0)),
      );
    if (kind === "dependent") return G.map((row) => [...row, row[0] - row[1], row[0]]);
    return G.map((row) => row.map((x, j) => j + x * (kind === "graded" ? 5 ** (2 - j) : 1 + j)));
  });

const habits = fc.record({
  share: fc.integer({ min: 1, max: 4 }),
  scale: fc.boolean(),
  divisor: fc.constantFrom("n-1" as const, "n" as const),
  method: fc.constantFrom("svd" as const, "covariance" as const),
  columns: fc.boolean(),
  deviations: fc.boolean(),
  loadings: fc.boolean(),
  everything: fc.boolean(),
  decimals: fc.constantFrom(undefined, 3, 4, 8, 12),
});
type Habits = typeof habits extends fc.Arbitrary<infer T> ? T : never;

function fitted(data: Rows, { share, scale, divisor, method, everything }: Habits) {
  const k = Math.ceil((Math.min(data.length, data[0].length) * share) / 4);
  const fit = pca(data, { k, scale, divisor, method });
  const { components, variances, singularValues, varianceRatios, mean, scores } = fit;
  const rest = { singularValues, varianceRatios, mean, scores, scale: fit.scale };
  return { components, variances, ...(everything && rest) };
}

function written(result: ReturnType<typeof basics>, habits: Habits) {
  const { components, variances } = result;
  const axes = components.map((v, i) =>
    v.map((x) => (habits.loadings ? x * Math.sqrt(variances[i]) : x)),
  );
  const figures = {
    ...result,
    components: habits.columns ? transposed(axes) : axes,
    variances: habits.deviations ? variances.map(Math.sqrt) : variances,
  };
  return habits.decimals ? printed(figures, habits.decimals) : figures;
}

const RUNS = { seed: 7, numRuns: Number(process.env.RUNS ?? 150) };

test("a right result conforms under every mix of conventions and rounding", () =>
  fc.assert(
    fc.asyncProperty(tables, habits, async (data, habits) => {
      const result = written(fitted(data, habits), habits);
      const report = await verify(data, result, { decimals: habits.decimals });
      expect(report.causes).toEqual([]);
      expect(report.verdict).toBe("conforms");
    }),
    RUNS,
  ));

describe("no convention and no rounding passes a wrong result", () => {
  type Result = ReturnType<typeof basics>;
  const turned = ([u, v, ...rest]: Rows, angle: number) => [
    u.map((x, j) => Math.cos(angle) * x + Math.sin(angle) * v[j]),
    v.map((x, j) => Math.cos(angle) * x - Math.sin(angle) * u[j]),
    ...rest,
  ];
  const faults: Record<string, (right: Result) => Result> = {
    "eigenvectors that are not the top ones": ({ components, variances }) => ({
      components: [components[0], components[2]],
      variances: [variances[0], variances[2]],
    }),
    "the two smallest axes swapped": ({ components: [a, b, c, d], variances }) => ({
      components: [a, b, d, c],
      variances,
    }),
    "the two smallest axes turned a little": ({ components: [a, b, c, d], variances }) => ({
      components: [a, b, ...turned([c, d], 0.1)],
      variances,
    }),
    "the smallest variance too large": ({ components, variances }) => ({
      components,
      variances: variances.with(3, variances[3] + 0.01),
    }),
    "all variances doubled": ({ components, variances }) => ({
      components,
      variances: variances.map((λ) => 2 * λ),
    }),
    "one axis too long": ({ components, variances }) => ({
      components: components.with(
        1,
        components[1].map((x) => 1.02 * x),
      ),
      variances,
    }),
  };
  test.each(Object.keys(faults))("%s", (fault) =>
    fc.assert(
      fc.asyncProperty(fc.constantFrom(iris, hald), habits, async (data, habits) => {
        const { scale, divisor } = habits;
        const result = written(faults[fault](basics(data, { scale, divisor })), {
          ...habits,
          decimals: habits.decimals && Math.max(4, habits.decimals),
        });
        expect(await verdict(data, result)).toBe("fails");
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 10 },
    ),
  );

  test("any one printed figure that is a unit off in its last place", async () => {
    const { scores, mean, varianceRatios } = pca(hald);
    const right = printed({ ...basics(hald), mean, varianceRatios, scores }, 4);
    expect(await verdict(hald, right)).toBe("conforms");
    for (let place = 0; place < 32; place++) {
      let seen = 0;
      const wrong = mapped(right, (x) =>
        seen++ === place ? Number((x + 1.1e-4 * (place % 2 || -1)).toFixed(4)) : x,
      );
      expect(await verdict(hald, wrong), `figure ${place}`).toBe("fails");
    }
  });
});

describe("rounding is assumed only on evidence", () => {
  const axes = [
    [1, 0],
    [0, 1],
  ];
  const nearlyDiagonal = [
    [2.01, 0.01],
    [-2, 0],
    [0, 1],
    [0, -1],
  ];

  test("short numbers that may be exact do not loosen the judgement", async () => {
    expect(await verdict(nearlyDiagonal, { components: axes })).toBe("fails");
    expect(await verdict(nearlyDiagonal, { components: axes, variances: [2.5, 0.5] })).toBe(
      "fails",
    );
    expect(await verdict(nearlyDiagonal, { components: axes }, { decimals: 1 })).toBe("conforms");
  });

  test("a short figure beside full ones must be right to its last place", async () => {
    const right = basics(iris);
    const variances = printed(
      right.variances.map((x) => x + 1e-4),
      4,
    );
    expect(await verdict(iris, { ...right, variances })).toBe("fails");
  });

  test("two decimals must be asked for, and the report says how", async () => {
    const result = printed({ components: basics(iris).components }, 2);
    expect((await verify(iris, result)).notes.join()).toContain("--decimals 2");
    expect(await verdict(iris, result, { decimals: 2 })).toBe("conforms");
  });

  test("significant digits are told from decimals", async () => {
    const report = await verify(
      hald,
      mapped(basics(hald), (x) => Number(x.toPrecision(4))),
    );
    expect(report.verdict).toBe("conforms");
    expect(report.families[0].digits?.largest).toBeGreaterThan(4);
    expect(report.families[0].digits?.largest).toBeLessThan(6);
  });
});

describe("each convention is named", () => {
  const plain = basics(iris);
  const { components, variances } = plain;
  test.each<[string, object]>([
    ["Transpose", { components: transposed(components.slice(0, 2)), variances }],
    ["Square them", { rotation: components, sdev: variances.map(Math.sqrt) }],
    ["150/149", basics(iris, { divisor: "n" })],
    ["correlation", { ...basics(iris, { scale: true }), mean: [1e-16, 0, 0, 0] }],
    [
      "loadings",
      { components: components.map((v, i) => v.map((x) => x * Math.sqrt(variances[i]))) },
    ],
    [
      "sign of PC2",
      {
        components: components.with(
          1,
          components[1].map((x) => -x),
        ),
      },
    ],
    ["not judged: variance", { components, variance: [1] }],
  ])("%s", async (words, result) => {
    const report = await verify(iris, result);
    expect(report.verdict).toBe("conforms");
    expect(report.notes.join()).toContain(words);
  });

  test("a declared convention is not searched over", async () => {
    expect(await verdict(iris, { ...basics(iris, { divisor: "n" }), divisor: "n-1" })).toBe(
      "fails",
    );
    expect(await verdict(iris, basics(iris, { scale: true }), { scale: false })).toBe("fails");
    expect(await verdict(iris, plain, { componentsIn: "columns" })).toBe("fails");
  });

  test("a variance of 1 is not taken for a scaled column", async () => {
    expect(await verdict([[1], [5], [6]], { components: [[1]], variances: [1] })).toBe("fails");
  });

  test("a surplus variance must be right too", async () => {
    const result = { components: components.slice(0, 2), variances: variances.with(3, 0.05) };
    expect(await verdict(iris, result)).toBe("fails");
  });
});

describe("a failure has its cause", () => {
  test("also in print, under the conventions that were meant", async () => {
    const { components, variances } = basics(iris, { center: false });
    const report = await verify(iris, printed({ components, variances }, 4));
    expect(report.failures[0]).toMatchObject({ family: "data" });
    expect(report.causes[0].diagnosis?.remedy).toContain("Subtract each column's mean");
    expect(JSON.stringify(report)).not.toContain("counterexample");
    expect(await verdict(iris, { components, variances, centers: false })).toBe("conforms");
  });

  test("a printed result of slightly different data is not blamed for its rounding", async () => {
    const { failures } = await verify(
      iris,
      printed(basics(iris.with(34, [4.9, 3.1, 1.5, 0.1])), 4),
    );
    expect(new Set(failures.map(({ diagnosis }) => diagnosis))).toEqual(new Set([null]));
  });

  test("float32 has to be declared", async () => {
    const result = mapped(basics(iris), Math.fround);
    expect((await verify(iris, result)).causes[0].diagnosis?.cause).toContain("float32");
    expect(await verdict(iris, result, { precision: "float32" })).toBe("conforms");
    expect(await verdict(iris, printed(result, 4), { precision: "float32" })).toBe("conforms");
  });

  test("a wrong thirtieth digit", async () => {
    const data = hald.map((row) => row.map(String));
    const { components, variances } = exactPca(data, { digits: 40 });
    const result = (λ: unknown[]) => ({
      precision: { digits: 40 },
      components: components.map((v) => v.map(String)),
      variances: λ.map(String),
    });
    expect(await verdict(data, result(variances))).toBe("conforms");
    expect(await verdict(data, result(variances.with(0, variances[0].plus("1e-27"))))).toBe(
      "fails",
    );
  });

  test.each([
    { components: [] },
    { components: [[1, 0]] },
    { components: [[1, 0, 0, 0], [0.123]] },
    { components: [[null, 0, 0, 0.123]], variances: ["NaN"] },
    { components: [[0, 0, 0, 0]], variances: [0.123, 1] },
    { components: "none" },
    { error: "no memory" },
  ])("malformed: %j", async (result) => expect(await verdict(iris, result)).toBe("fails"));
});

test("new rows, whitening and a variance target are judged when the result states them", async () => {
  const options = { whiten: true, varianceTarget: 0.95 };
  const fit = pca(iris, options);
  const newData = [[5, 3, 2, 1]];
  const newScores = fit.transform(newData);
  const reconstruction = fit.inverseTransform(newScores);
  const result = { components: fit.components, scores: fit.scores, newScores, reconstruction };
  expect(await verdict(iris, { ...result, options, newData })).toBe("conforms");
  expect(await verdict(iris, { ...printed(result, 4), options, newData })).toBe("conforms");
  expect(await verdict(iris, { ...result, options, newData: [[5, 3, 2, 2]] })).toBe("fails");
  expect(await verdict(iris, { ...result, options: { ...options, varianceTarget: 0.5 } })).toBe(
    "fails",
  );
});

test.each<[unknown, object, string]>([
  [
    [
      [1, 2],
      [3, NaN],
    ],
    { components: [] },
    "Row 2, column 2",
  ],
  [[[1, 2]], { components: [] }, "one row"],
  [iris, { axes: [] }, "no `components`. Its fields are: axes"],
  [iris, [], "must be an object"],
  [iris, { components: [], divisor: "m" }, "divisor"],
  [iris, { components: [], k: 9 }, "from 1 to 4"],
  [iris, { components: [], options: { kernel: {} } }, "options.kernel"],
])("bad input is refused (%#)", (data, result, message) =>
  expect(verify(data as Rows, result)).rejects.toThrow(message),
);

describe("each field is judged at its own precision", () => {
  const { components, variances, varianceRatios, mean, scores } = pca(iris);
  const full = { components, variances, varianceRatios, mean, scores };

  test.each(["components", "variances", "varianceRatios", "scores"] as const)(
    "only %s rounded",
    async (field) => {
      const result = { ...full, [field]: printed(full[field], 4) };
      expect(await verdict(iris, result)).toBe("conforms");
      const other = field === "components" ? "variances" : "components";
      const slightlyOff = mapped(full[other], (x) => x * (1 + 1e-9));
      expect(await verdict(iris, { ...result, [other]: slightlyOff })).toBe("fails");
    },
  );
});

test("a data frame in a result is refused, not judged", async () => {
  const rotation = transposed(basics(iris).components).map(([PC1, PC2]) => ({ PC1, PC2 }));
  await expect(verify(iris, { rotation })).rejects.toThrow("`rotation` is keyed by name");
});

test("the fields of R's eigen() are read", async () => {
  const { components, variances } = basics(iris);
  expect(await verdict(iris, { values: variances, vectors: transposed(components) })).toBe(
    "conforms",
  );
});

test.each([
  [1e-170, /too small/],
  [1e160, /too large/],
])("refuses data of size %d, whose squares no double holds", async (x, message) => {
  const data = [[-x, 0], [x, 0], [0, 0]]; // prettier-ignore
  await expect(verify(data, { components: [[0, 1]] })).rejects.toThrow(message);
});

test("a misspelt option is refused, not ignored", async () => {
  const options: object = { center: false };
  await expect(verify(iris, basics(iris), options)).rejects.toThrow('no option "center"');
});
