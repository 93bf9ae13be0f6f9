/** Each picture shows what its caption says. */
import { expect, test } from "vitest";
import { chart } from "../../../io/html/chart.js";
import { convergence } from "./als.js";
import { denoising } from "./denoising.js";
import { lostDigits } from "./digits.js";
import { pictures } from "./index.js";
import { bestLine } from "./line.js";
import { rings } from "./rings.js";
import { scree } from "./scree.js";

const positionsAt = ({ sliders }, where) =>
  Object.fromEntries(Object.entries(sliders).map(([name, slider]) => [name, slider[where]]));

const scene = (picture, moved = {}) => picture.draw({ ...positionsAt(picture, "start"), ...moved });
const reading = (picture, label, moved) => parseFloat(scene(picture, moved).readings[label]);

test.each(pictures)("$id can be drawn and dragged at both ends of its sliders", (picture) => {
  for (const end of ["min", "max"]) {
    const { panels, readings } = picture.draw(positionsAt(picture, end));
    expect(`${panels.map(({ plot }) => chart(plot))} ${Object.values(readings)}`).not.toMatch(
      /NaN|Infinity|undefined/,
    );
    const moved = panels.flatMap(({ drag }) => Object.keys(drag?.(1, 2) ?? {}));
    expect(moved).not.toEqual([]);
    expect(Object.keys(picture.sliders)).toEqual(expect.arrayContaining(moved));
  }
});

test("variance and error trade places while their sum stays", () => {
  const at = (angle) => Object.values(scene(bestLine, { angle }).readings);
  expect(at(30)).toEqual(["2.700", "0.300", "3.000"]);
  expect(at(120)).toEqual(["0.300", "2.700", "3.000"]);
});

test.each([0.05, 0.5, 0.95])("ALS converges by the factor %d", (ratio) => {
  for (const angle of [1, 89])
    expect(reading(convergence, "measured factor", { ratio, angle })).toBe(ratio);
});

test("the elbow stays at the rank when the 95% rule keeps noise", () => {
  expect(reading(scree, "the 95% rule keeps", { level: 0 })).toBe(3);
  expect(reading(scree, "the 95% rule keeps", { level: 1 })).toBeGreaterThan(8);
  expect(reading(scree, "the elbow keeps", { level: 1 })).toBe(3);
});

test("denoising is best at the rank of the signal", () => {
  const [few, right, many] = [2, 3, 4].map((k) => reading(denoising, "error after", { k }));
  expect(right).toBeLessThan(Math.min(few, many, reading(denoising, "error before") / 2));
});

test("the covariance loses twice the digits of the SVD, and only one pass minds the mean", () => {
  const digits = (route, condition, offset) => reading(lostDigits, route, { condition, offset });
  expect(digits("SVD", 12, 0)).toBeGreaterThan(9);
  expect(digits("covariance", 12, 0)).toBeLessThan(6);
  expect(digits("SVD", 0, 6)).toBeGreaterThan(14);
  expect(digits("covariance", 0, 6)).toBeGreaterThan(14);
  expect(digits("one pass", 0, 6)).toBeLessThan(5);
});

test("the kernel separates the rings until it is nearly linear", () => {
  expect(Object.values(scene(rings).readings)).toEqual(["separates the rings", "mixes them"]);
  expect(scene(rings, { gamma: 0.02 }).readings["first kernel score"]).toBe("mixes them");
});
