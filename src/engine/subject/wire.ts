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
  if (value && typeof value === "object" && !Array.isArray(value))
    return objectText(value, nonFinite);
  if (!Array.isArray(value) || value.every(isFraction)) return JSON.stringify(value);
  return `[${value.map((item) => cells(item, nonFinite)).join(",")}]`;
}

/** These are integers on the wire; every other number is real. */
const COUNTS = ["id", "k", "degree", "batches"];

function objectText(object: object, nonFinite: (x: number) => string): string {
  const fields = Object.entries(object)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const text = COUNTS.includes(name) ? JSON.stringify(value) : cells(value, nonFinite);
      return `"${name}":${text}`;
    });
  return `{${fields.join(",")}}`;
}

export const helloLine = (): string =>
  `${JSON.stringify({ id: 0, op: "hello", protocol: PROTOCOL })}\n`;

/** @param dataFile where the subject finds the data, if it is not to be in the line */
export function requestLine(id: number, request: Request, dataFile?: string): string {
  const { data, k, newData, options } = request;
  const table = dataFile ? { dataFile } : { data };
  return `${objectText({ id, op: "fit", ...table, k, newData, options }, () => "null")}\n`;
}

/** Asks one of pcacheck's own adapters for the source that answers a request. */
export const scriptLine = (id: number, { k, newData, options }: Request): string =>
  `${objectText({ id, op: "script", k, newData, options }, () => "null")}\n`;

export const replyLine = (id: number, reply: Message): string =>
  `${objectText({ id, ...reply }, (x) => `"${x}"`)}\n`;
