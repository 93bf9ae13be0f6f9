/**
 * Large tables whose PCA is known by construction: X = μ + Σ sᵢ·uᵢvᵢᵀ, with whole weights s and with
 * u and v taken from Hadamard matrices. These are perpendicular vectors of ±1, so every cell is a
 * whole number, the axes are the vᵢ, and σᵢ = sᵢ·‖uᵢ‖·‖vᵢ‖.
 */
import { integerIn, type Random } from "../../src/math/linalg/random.js";
import type { Truth } from "../../src/math/oracle/truth.js";
import type { DataRows, Shape } from "./shapes.js";
import { grid, list, product, shuffled } from "./tables.js";

interface Block {
  start: number;
  size: number;
}

/** Any length is a sum of powers of two. Each gets a Hadamard matrix, along the diagonal of one H. */
function blocksOf(length: number): Block[] {
  const blocks: Block[] = [];
  for (let start = 0; start < length; start += blocks[blocks.length - 1].size) {
    blocks.push({ start, size: 1 << (31 - Math.clz32(length - start)) });
  }
  return blocks;
}

const blockOf = (index: number, blocks: Block[]): Block =>
  blocks.findLast(({ start }) => start <= index) as Block;

/** Multiplies by H in log₂ passes, each of which replaces pairs (a, b) by (a + b, a − b). */
function transform(blocks: Block[], butterfly: (a: number, b: number) => void): void {
  for (const { start, size } of blocks) {
    for (let half = 1; half < size; half *= 2) {
      for (let i = 0; i < size; i++) if (!(i & half)) butterfly(start + i, start + i + half);
    }
  }
}

/** Row `index` of H. */
function hadamardRow(index: number, length: number, blocks: Block[]): number[] {
  const row = list(length, (j) => Number(j === index));
  transform([blockOf(index, blocks)], (a, b) => {
    const x = row[a];
    row[a] += row[b];
    row[b] = x - row[b];
  });
  return row;
}

/**
 * @param σ about how large the i-th singular value is to be
 * @param centers whether the subject subtracts the mean. If not, the table has none
 */
export function hadamardTable(
  { n, d }: Shape,
  σ: (i: number) => number,
  centers: boolean,
  random: Random,
): { table: DataRows; truth: Truth<number> } {
  const [rowBlocks, columnBlocks] = [blocksOf(n), blocksOf(d)];
  // The first u of each block is all ones. Without those, every column sums to zero.
  const us = list(n, Number).filter((i) => blockOf(i, rowBlocks).start < i);
  const vs = shuffled(random, list(d, Number));
  const terms = shuffled(random, us)
    .slice(0, d)
    .map((u, i) => {
      const [ofU, ofV] = [blockOf(u, rowBlocks).size, blockOf(vs[i], columnBlocks).size];
      const s = Math.ceil(σ(i) / Math.sqrt(ofU * ofV));
      const v = hadamardRow(vs[i], d, columnBlocks);
      return { u, s, v, ofV, squares: s * s * ofU * ofV };
    })
    .sort((a, b) => b.squares - a.squares);

  // Row u holds s·v, and H then spreads it over the rows.
  const centred = grid({ n, d }, () => 0);
  for (const { u, s, v } of terms) centred[u] = v.map((x) => s * x);
  transform(rowBlocks, (a, b) => {
    const [first, second] = [centred[a], centred[b]];
    for (let j = 0; j < d; j++) {
      const x = first[j];
      first[j] += second[j];
      second[j] = x - second[j];
    }
  });

  const mean = list(d, () => (centers ? integerIn(random, -99, 99) : 0));
  const squares = list(d, (j) => centred.reduce((sum, row) => sum + row[j] * row[j], 0));
  const columns = (): DataRows => list(d, (j) => centred.map((row) => row[j] / (n - 1)));
  const truth: Truth<number> = {
    mean,
    scale: mean.map(() => 1),
    columnVariances: squares.map((sum) => sum / (n - 1)),
    constant: squares.map((sum) => sum === 0),
    variances: list(Math.min(n, d), (i) => (terms[i]?.squares ?? 0) / (n - 1)),
    totalVariance: terms.reduce((sum, term) => sum + term.squares, 0) / (n - 1),
    components: terms.map(({ v, ofV }) => v.map((x) => x / Math.sqrt(ofV))),
    covariance: () => product(columns(), centred),
    standardise: (rows) => rows.map((row) => row.map((x, j) => Number(x) - mean[j])),
  };
  return { table: shuffled(random, centred).map((row) => row.map((x, j) => x + mean[j])), truth };
}
