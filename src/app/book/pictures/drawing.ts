/** What the pictures draw with. */
import { dot, frame, line, type Markish } from "@observablehq/plot";
import { float64, gaussianMatrix, seededRandom, toArrays } from "../../../math/linalg/index.js";
import { pca } from "../../../math/reference/pca.js";
import type { PicturePanel } from "./picture.js";

/** Variables of the stylesheet, so that the pictures follow light and dark. */
export const colour = {
  blue: "var(--accent)",
  orange: "var(--orange)",
  green: "var(--good)",
  ink: "var(--ink)",
  grey: "var(--muted)",
};

export const dashed = { strokeDasharray: "6 5", strokeWidth: 1.5 };

/** first, first + 1, …, last */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** Standard normal cells, the same on every visit. */
export const noise = (n: number, d: number, seed: number): number[][] =>
  toArrays(gaussianMatrix(float64, n, d, seededRandom(seed)));

/** n centred rows whose columns are uncorrelated and have exactly these standard deviations. */
export const cloud = (n: number, spreads: number[], seed: number): number[][] =>
  pca(noise(n, spreads.length, seed), { whiten: true }).scores.map((row) =>
    row.map((cell, j) => cell * spreads[j]),
  );

export const inDegrees = (degrees: number): string => `${degrees}°`;

export const direction = (degrees: number): number[] => [
  Math.cos((degrees * Math.PI) / 180),
  Math.sin((degrees * Math.PI) / 180),
];

/** The angle, from 0° to 180°, of the line through the origin and (x, y). */
export const angleOf = (x: number, y: number): number =>
  ((Math.atan2(y, x) * 180) / Math.PI + 180) % 180;

export const times = (a: number, x: number[]): number[] => x.map((cell) => a * cell);

/** The whole line along the unit vector w. */
export const lineAlong = (w: number[], style: object): Markish =>
  line([times(-20, w), times(20, w)], { clip: true, ...style });

/** A ring that asks to be dragged. */
export const handle = (point: number[], stroke: string): Markish =>
  dot([point], { r: 11, fill: "var(--paper)", fillOpacity: 0.7, stroke, strokeWidth: 3 });

const side = { domain: [-4, 4], axis: null };

/** Makes a panel show the square of the plane that reaches 4 from the origin each way. */
export const plane = (marks: Markish[]): Pick<PicturePanel, "plane" | "plot"> => ({
  plane: true,
  plot: { margin: 1, x: side, y: side, marks: [frame({ stroke: "var(--rule)", rx: 6 }), ...marks] },
});

/** 10 to a whole power, as it is printed: 10⁻⁸. */
export const powerOfTen = (exponent: number): string =>
  exponent === 0
    ? "1"
    : `10${String(exponent).replace(/./g, (sign) => (sign === "-" ? "⁻" : "⁰¹²³⁴⁵⁶⁷⁸⁹"[+sign]))}`;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
