/** A property on one input, and its numbers as a reader wants them. */
import { messageOf } from "../../src/core/errors.js";
import { difference, formatCell } from "../../src/io/report/numbers.js";
import type { Finding, Instance, Quantity } from "../entry.js";
import type { Claim, Named } from "./claim.js";
import { Matrix } from "./matrix.js";
import type { Reference } from "./reference.js";
import type { Given, Input, Property } from "./theorem.js";

const DIGITS = 5;

export const isClaim = (step: Claim | Named): step is Claim => "relation" in step;

/** False for NaN, and for a bound that would let anything pass. */
export const holds = ({ error, bound }: Claim): boolean => error <= bound && bound < Infinity;

export function measure(property: Property, input: Input, reference: Reference): (Claim | Named)[] {
  const { F } = reference;
  const given = Object.entries(input).map(([name, value]) => [
    name,
    typeof value === "number" ? value : new Matrix(F, F.matrix(value)),
  ]);
  return property.measure(Object.fromEntries(given) as Given<Input>, reference);
}

export function instance(property: Property, input: Input, reference: Reference): Instance {
  const given = Object.entries(input).map(([name, value]) => ({
    name,
    cells: (typeof value === "number" ? [[value]] : value).map((row) => row.map(String)),
  }));
  try {
    const measured = measure(property, input, reference);
    const steps = measured.flatMap((step) => (isClaim(step) ? [] : quantity(step, reference.ρ)));
    const findings = measured.filter(isClaim).map((claim) => finding(claim, reference.ρ));
    return { given, steps, findings };
  } catch (error) {
    return { given, steps: [], findings: [], problem: messageOf(error) };
  }
}

function finding(claim: Claim, ρ: number): Finding {
  const { left, relation, right, error, bound } = claim;
  const [returned, expected] = [left.value.toNumbers(), right.value.toNumbers()];
  const digits = holds(claim)
    ? DIGITS
    : difference({ quantity: left.name, returned, expected }).digits;
  return {
    claim: `${left.name} ${relation} ${right.name}`,
    sides: [left, right]
      .filter(({ name }) => !/^\d+$/.test(name)) // A side such as "0" is its own value.
      .map((side) => quantity(side, ρ, digits)),
    error,
    bound,
    holds: holds(claim),
  };
}

/** A cell that is only rounding is shown as 0. */
function quantity({ name, value }: Named, ρ: number, digits: number = DIGITS): Quantity {
  const rounding = ρ * (1 + value.size);
  const text = (cell: number): string => formatCell(Math.abs(cell) < rounding ? 0 : cell, digits);
  return { name, cells: value.toNumbers().map((row) => row.map(text)) };
}
