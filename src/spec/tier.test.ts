import { expect, test } from "vitest";
import { B } from "../testing/reports.js";
import { Problem } from "./problem.js";
import { tierOf } from "./tier.js";

const each = (f) => B.map((row) => row.map(f));
const long = Array.from({ length: 1001 }, (_, i) => [Math.sin(i), i % 7]);

test.each([
  ["everyday", B, 2],
  ["everyday", B.map((row) => [...row, 7]), 2],
  ["everyday", each((x) => x + 1e5), 2],
  ["large", long, 2],
  ["degenerate", long.map(([x]) => [x, 2 * x]), 2],
  ["degenerate", [[1, 0], [-1, 0], [0, 1], [0, -1]], 1], // prettier-ignore
  ["degenerate", B.slice(2), 1],
  ["degenerate", B.map(([x]) => [x]), 1],
  ["degenerate", each(() => 3), 1],
  ["degenerate", [...B, [NaN, 1]], 1],
  ["extreme", each((x) => x * 1e-7), 1],
  ["extreme", each((x) => x * 1e10).slice(2), 1],
  ["extreme", each((x) => x + 1e7), 1],
  ["extreme", B.map(([x, y]) => [x, x + 1e-6 * y]), 2],
  ["extreme", each((x) => x + 1e5), 2, "float32"],
])("an input is %s: %#", (tier, data, k, precision = "float64") => {
  const request = { data, k, newData: [data[0]], options: {} };
  expect(tierOf(new Problem(request, { precision, centers: true }))).toBe(tier);
});
