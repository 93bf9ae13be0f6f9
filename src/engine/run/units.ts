/** The same request, about the same table in other units or at another place. */
import type { Request } from "../../core/contract.js";

type Plain = Request<number>;

export function withCells(request: Plain, change: (x: number, column: number) => number): Plain {
  const [data, newData] = [request.data, request.newData].map((rows) =>
    rows.map((row) => row.map(change)),
  );
  return { ...request, data, newData };
}

/** A kernel's γ goes with the units, so that its matrix stays as it is. */
export function inOtherUnits(
  request: Plain,
  factor: number,
  tidy = (x: number): number => x,
): Plain {
  const { kernel } = request.options;
  const gamma = kernel && tidy(kernel.gamma / factor / factor);
  const options =
    kernel && gamma && kernel.type !== "linear"
      ? { kernel: { ...kernel, gamma } }
      : request.options;
  return { ...withCells(request, (x) => tidy(x * factor)), options };
}
