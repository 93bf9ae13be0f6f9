/** The data of the scree plot and of denoising: curves made of a few waves, measured with noise. */
import { float64 as F, multiply, toArrays } from "../../../math/linalg/index.js";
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
  const amplitudes = cloud(
    ROWS,
    waves.map((_, i) => 0.85 ** i),
    8,
  );
  const clean = toArrays(multiply(F, F.matrix(amplitudes), F.matrix(waves)));
  const noisy = noise(ROWS, d, 9).map((row, i) => row.map((cell, j) => clean[i][j] + level * cell));
  return { clean, noisy };
}
