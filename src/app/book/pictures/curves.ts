/** The data of the scree plot and of denoising: curves made of a few waves, measured with noise. */
import { mapCells, product } from "../../../../properties/inputs/tables.js";
import { cloud, noise, range } from "./drawing.js";

const ROWS = 120;

/** Each row is one curve, sampled at d places. The clean rows have exactly this rank. */
export function curves(
  d: number,
  rank: number,
  level: number,
): { clean: number[][]; noisy: number[][] } {
  const waves = range(1, rank).map((frequency) =>
    range(1, d).map((place) => Math.sin((Math.PI * frequency * place) / (d + 1))),
  );
  const spreads = waves.map((_, i) => 0.85 ** i);
  const clean = product(cloud(ROWS, spreads, 8), waves);
  const noisy = mapCells(noise(ROWS, d, 9), (cell, i, j) => clean[i][j] + level * cell);
  return { clean, noisy };
}
