/** The same request, about the same table in other units or at another place. */
import type { Request } from "../../core/contract.js";
import { mapPoints } from "./cells.js";

type Plain = Request<number>;

export const withCells = (request: Plain, change: (x: number, column: number) => number): Plain =>
  mapPoints(request, (point) => point.map(change));

/** A kernel's γ goes with the units, so that its matrix stays as it is. */
export function inOtherUnits(
  request: Plain,
  factor: number,
  tidy = (x: number): number => x,
): Plain {
  const { kernel } = request.options;
  const gamma = kernel && tidy(kernel.gamma / factor / factor);
  const changed = withCells(request, (x) => tidy(x * factor));
  return kernel && gamma && kernel.type !== "linear"
    ? { ...changed, options: { kernel: { ...kernel, gamma } } }
    : changed;
}
