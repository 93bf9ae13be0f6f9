/** Centred kernel matrices in integers. Only the RBF's exponential is rounded, and by a known amount. */
import type { Kernel } from "../../core/features.js";
import type { Arithmetic, Rows } from "../linalg/index.js";
import type { InputRows } from "../rows.js";
import { columnsOf, exactCell } from "./cells.js";
import { commonUnit, exact, recount, toDecimal, toNumber, unitTimes, wholePart } from "./exact.js";
import type { Exact, Unit } from "./exact.js";
import { bitSize, largest, shifted, sum } from "./integers.js";
import { largestEntry, mirrored, transpose, type Integers } from "./matrix.js";
import { gram } from "./products.js";

/** e^−x for x ≥ 0, where both count units of 2^−bits. It is off by less than two units. */
export function negativeExp(x: bigint, bits: number): bigint {
  if (x > shifted(BigInt(bits), bits)) return 0n;
  // e^−x = (e^−y)^(2^s) for a small y. Each squaring doubles the error, so s more bits are carried.
  const halvings = Math.max(0, bitSize(x) - bits + 8);
  const width = BigInt(bits + halvings + 16);
  const y = x << 16n;
  let [term, total] = [1n << width, 1n << width];
  for (let i = 1n; term > 0n; i++) {
    term = ((term * y) >> width) / i;
    total += i & 1n ? -term : term;
  }
  for (let i = 0; i < halvings; i++) total = (total * total) >> width;
  return total >> BigInt(halvings + 16);
}

/** κ(xᵢ, xⱼ), as a count of one unit, from the dot products of the rows. */
function kernelOf(
  { type, gamma, degree, coef0 }: Kernel,
  products: Integers,
  unit: Unit,
  bits: number,
): { entry(i: number, j: number): bigint; unit: Unit } {
  if (type === "linear") return { entry: (i, j) => products[i][j], unit };
  const [γ, c] = [gamma, coef0].map((x) => exactCell(x, 0, 0));
  const scaled = unitTimes(γ, unit);

  if (type === "polynomial") {
    const base = commonUnit([scaled, c]);
    const [factor, constant] = [recount(γ.top, scaled, base), recount(c.top, c, base)];
    return {
      entry: (i, j) => (factor * products[i][j] + constant) ** BigInt(degree),
      unit: { twos: degree * base.twos, fives: degree * base.fives },
    };
  }
  function entry(i: number, j: number): bigint {
    const squaredDistance = products[i][i] + products[j][j] - 2n * products[i][j];
    return negativeExp(wholePart(exact(γ.top * squaredDistance, 1n, scaled), bits, 0), bits);
  }
  return { entry, unit: { twos: -bits, fives: 0 } };
}

export interface KernelMatrices<T> {
  /** Of the rows with each other. */
  K: Rows<T>;
  /** Of the new rows with the rows. */
  newK: Rows<T>;
  /** The largest entry of either, before centring. */
  largest: number;
}

/** The numbers count·unit in F, each within four roundings, for counts below 2^bits. */
function scaler<T>(F: Arithmetic<T>, unit: Exact, bits: number): (count: bigint) => T {
  if (typeof F.one !== "number") {
    const digits = 1 - Math.round(Math.log10(F.toNumber(F.epsilon)));
    return (count) => toDecimal({ ...unit, top: count }, digits) as T;
  }
  // With these bits alone, neither the count nor the factor is out of a double's range.
  const dropped = Math.max(0, bits - 128);
  const factor = toNumber({ ...unit, twos: unit.twos + dropped });
  return (count) => (Number(shifted(count, -dropped)) * factor) as T;
}

/** Each entry is exact, or for an RBF within 2^−accuracy, until it is rounded to F. */
export function kernelMatrices<T>(
  F: Arithmetic<T>,
  kernel: Kernel,
  data: InputRows,
  newData: InputRows,
  { center, accuracy }: { center: boolean; accuracy: number },
): KernelMatrices<T> {
  const columns = columnsOf([...data, ...newData]);
  const cellUnit = commonUnit(columns.map(({ unit }) => unit));
  const rows = transpose(columns.map((c) => c.counts.map((x) => recount(x, c.unit, cellUnit))));
  // An entry is less than three units off, and centring combines four of them.
  const { entry, unit } = kernelOf(kernel, gram(rows), unitTimes(cellUnit, cellUnit), accuracy + 4);

  const [n, size] = [data.length, BigInt(data.length)];
  const K = mirrored(data.map((_, i) => Array.from({ length: i + 1 }, (_, j) => entry(i, j))));
  const newK = newData.map((_, i) => data.map((_, j) => entry(n + i, j)));

  // n² times an entry, less the means of its row and its column, plus the mean of all.
  const totalOf = (row: bigint[]): bigint => (center ? sum(row) : 0n);
  const totals = K.map(totalOf);
  const [squared, grandTotal, columnTerms] = [
    size * size,
    sum(totals),
    totals.map((x) => size * x),
  ];
  const centred = (row: bigint[], length: number): bigint[] => {
    const rest = grandTotal - size * totalOf(row);
    return row.slice(0, length).map((x, j) => squared * x - columnTerms[j] + rest);
  };
  const counts = [K.map((row, i) => centred(row, i + 1)), newK.map((row) => centred(row, n))];
  const [lower, newRows] = counts.map((rows) => {
    const scale = scaler(F, exact(1n, squared, unit), bitSize(largestEntry(rows)));
    return rows.map((row) => row.map(scale));
  });
  return {
    K: F.matrix(mirrored(lower)),
    newK: F.matrix(newRows),
    largest: toNumber(exact(largest([K, newK].map(largestEntry)), 1n, unit)),
  };
}
