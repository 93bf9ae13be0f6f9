/** Tables in NumPy's .npy format. */
import { parse } from "npyjs";
import { InputError, messageOf } from "../../core/errors.js";
import { gridOfRows } from "./arrays.js";
import { refuseIfTooLarge } from "./limits.js";
import { quoted, type Grid, type TableOptions } from "./table.js";

/** NumPy reads no longer header either. */
const LONGEST_HEADER = 10_000;

export function gridOfNpy(bytes: Buffer, options: TableOptions): Grid {
  // The header is checked on its own first, because npyjs believes whatever it says.
  const dataStart = headerLength(bytes);
  const { shape, dtype, fortranOrder } = parseNpy(bytes.subarray(0, dataStart));
  const [n, d = 1] = shape;
  if (!/^[fiub]\d$/.test(dtype))
    throw new InputError(`dtype ${quoted(dtype)} is not a real number`);
  if (shape.length !== 1 && shape.length !== 2) {
    throw new InputError(`the array has ${shape.length} dimensions, and a table has two`);
  }
  const held = (bytes.length - dataStart) / Number(dtype[1]);
  if (held !== n * d || !shape.every((side) => Number.isInteger(side) && side >= 0)) {
    throw new InputError(`its shape is ${n}×${d}, but it holds ${Math.floor(held)} numbers`);
  }
  refuseIfTooLarge({ rows: n, columns: d, cells: n * d }, options);

  // npyjs would make an array of booleans, at eight times the memory.
  const array: unknown = dtype === "b1" ? bytes.subarray(dataStart) : parseNpy(bytes).data;
  const data = array as ArrayLike<number | bigint>;
  const row = new Array<number | bigint>(d);
  const rowAt = (i: number): unknown[] => {
    for (let j = 0; j < d; j++) {
      const cell = data[fortranOrder ? j * n + i : i * d + j];
      // An integer beyond 2⁵³ stays as it is, so that its digits can be kept.
      row[j] =
        typeof cell === "bigint" && !Number.isSafeInteger(Number(cell)) ? cell : Number(cell);
    }
    return row;
  };
  return gridOfRows(n, rowAt, null, options);
}

function headerLength(bytes: Buffer): number {
  const width = bytes[6] > 1 ? 4 : 2;
  const length = bytes.length < 12 ? Infinity : 8 + width + bytes.readUIntLE(8, width);
  if (length <= Math.min(bytes.length, LONGEST_HEADER)) return length;
  throw new InputError("its .npy header is damaged");
}

function parseNpy(bytes: Uint8Array): ReturnType<typeof parse> {
  try {
    return parse(new Uint8Array(bytes).buffer);
  } catch (error) {
    throw new InputError(`${messageOf(error)}. Save the array again after .astype(float)`);
  }
}
