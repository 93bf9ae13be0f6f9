/** JSON as it travels between pcacheck and a subject. */
import type { Request } from "../../core/contract.js";

export const PROTOCOL = 1;

export type Message = Record<string, unknown>;

/** Always with a point or an exponent, or NumPy would read 1e20 as an object; −0 keeps its sign. */
function numeral(x: number): string {
  if (!Number.isInteger(x) || Math.abs(x) >= 1e21) return String(x);
  return Object.is(x, -0) ? "-0.0" : `${x}.0`;
}

const isFraction = (x: unknown): boolean => Number.isFinite(x) && !Number.isInteger(x);

function cells(value: unknown, nonFinite: (x: number) => string): string {
  if (typeof value === "number") return Number.isFinite(value) ? numeral(value) : nonFinite(value);
  if (!Array.isArray(value) || value.every(isFraction)) return JSON.stringify(value);
  return `[${value.map((item) => cells(item, nonFinite)).join(",")}]`;
}

export const helloLine = (): string =>
  `${JSON.stringify({ id: 0, op: "hello", protocol: PROTOCOL })}\n`;

export function requestLine(id: number, { data, k, newData, options }: Request): string {
  const rows = (matrix: unknown): string => cells(matrix, () => "null");
  const count = k === undefined ? "" : `"k":${k},`;
  return `{"id":${id},"op":"fit","data":${rows(data)},${count}"newData":${rows(newData)},"options":${JSON.stringify(options)}}\n`;
}

export function replyLine(id: number, reply: Message): string {
  const fields = Object.entries(reply).map(
    ([name, value]) => `,"${name}":${cells(value, (x) => `"${x}"`)}`,
  );
  return `{"id":${id}${fields.join("")}}\n`;
}
