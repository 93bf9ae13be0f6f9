/**
 * Where the cells of a table are kept while it is read: in buffers, outside JavaScript's heap. As
 * arrays and strings, five million rows would not fit in it.
 */
import { refuseIfTooLarge } from "./limits.js";

/** `array`, or a longer copy of it that has room for `length` items. */
function withRoom<A extends Float64Array | Uint32Array | Uint16Array>(array: A, length: number): A {
  if (length <= array.length) return array;
  const longer = new (array.constructor as new (length: number) => A)(2 * length);
  longer.set(array);
  return longer;
}

/** A list of strings. */
export class Texts {
  length = 0;
  #units = new Uint16Array(0);
  #bytes = Buffer.alloc(0);
  /** Text i lies between `bounds[i]` and `bounds[i + 1]`. */
  #bounds = new Uint32Array(1);

  /** Appends `text` at `index`. Any texts that are skipped are empty. */
  push(text: string, index: number = this.length): void {
    const start = this.#bounds[this.length];
    this.#bounds = withRoom(this.#bounds, index + 2);
    while (this.length < index) this.#bounds[++this.length] = start;
    this.#bounds[++this.length] = start + text.length;
    if (start + text.length > this.#units.length) {
      this.#units = withRoom(this.#units, start + text.length);
      this.#bytes = Buffer.from(this.#units.buffer);
    }
    for (let i = 0; i < text.length; i++) this.#units[start + i] = text.charCodeAt(i);
  }

  at(i: number): string {
    const [start, end] = [this.#bounds[i], this.#bounds[i + 1]];
    return start < end ? this.#bytes.toString("utf16le", 2 * start, 2 * end) : "";
  }

  *[Symbol.iterator](): Generator<string> {
    for (let i = 0; i < this.length; i++) yield this.at(i);
  }
}

/** The cells of many rows, end to end. */
export class Cells {
  values = new Float64Array(0);
  readonly texts = new Texts();
  #count = 0;

  /**
   * @param values NaN where a cell is not a finite number
   * @param texts the trimmed text of every cell that is not a number, and of any that are
   */
  addRow(line: number, values: number[], texts: string[] = []): Row {
    const start = this.#count;
    const end = (this.#count += values.length);
    if (end > this.values.length) refuseIfTooLarge({ "cells, labels included": end });
    this.values = withRoom(this.values, end);
    this.values.set(values, start);
    for (let j = 0; j < texts.length; j++) if (texts[j]) this.texts.push(texts[j], start + j);
    return new Row(line, values.length, this, start);
  }
}

export class Row {
  /** @param line from 1: a line of text, or a row of an array */
  constructor(
    readonly line: number,
    public length: number,
    private readonly cells: Cells,
    private readonly start: number,
  ) {}

  /** NaN where the cell is not a finite number, or there is none. */
  value(j: number): number {
    return j < this.length ? this.cells.values[this.start + j] : NaN;
  }

  /** The cell as it was written; "" for a number whose text was not kept. */
  written(j: number): string {
    return j < this.length ? this.cells.texts.at(this.start + j) : "";
  }

  /** A copy of all values. */
  get values(): number[] {
    return Array.from(this.cells.values.subarray(this.start, this.start + this.length));
  }
}
