/** A statement on one input, with its numbers as `explain` and the book print them. */
import { difference, formatCell } from "../../io/report/numbers.js";
import { isClaim, ratioOf, type Claim, type Named, type Step } from "../../spec/notation/claim.js";
import type { Statement } from "../../spec/statement.js";

/** A named matrix, ready to print. A number is 1×1. */
export interface Quantity {
  name: string;
  cells: string[][];
}

export interface ShownClaim extends Pick<Claim, "error" | "bound"> {
  /** Such as "wᵀCw ≤ λ₁". */
  text: string;
  sides: Quantity[];
  holds: boolean;
}

export interface Instance {
  given: Quantity[];
  /** What was computed on the way. */
  steps: Quantity[];
  claims: ShownClaim[];
  /** What went wrong, in a sentence, where the claims do not say it: the code threw, for one. */
  problem?: string;
}

const DIGITS = 5;

const holds = (claim: Claim): boolean => ratioOf(claim) <= 1;

/** @param rounding a cell no larger than this is shown as 0 */
const quantity = ({ name, value }: Named, rounding: number, digits?: number): Quantity => ({
  name,
  cells: value.cells.map((row) =>
    row.map((x) => formatCell(Math.abs(+x) <= rounding ? 0 : String(x), digits)),
  ),
});

function shown(claim: Claim, { title }: Statement): ShownClaim {
  const { error, bound, sides } = claim;
  const outcome = { error, bound, holds: holds(claim) };
  if (!sides) return { text: title, sides: [], ...outcome };

  const { left, relation, right } = sides;
  const [returned, expected] = [left, right].map((side) => quantity(side, 0).cells);
  const digits = outcome.holds ? DIGITS : difference({ quantity: "", returned, expected }).digits;
  const rounding = outcome.holds ? bound : Math.min(bound, error / 100);
  return {
    text: `${left.name} ${relation} ${right.name}`,
    sides: [left, right]
      .filter(({ name }) => Number.isNaN(Number(name))) // A side such as "0" is its own value.
      .map((side) => quantity(side, rounding, digits)),
    ...outcome,
  };
}

export function instanceOf(statement: Statement, given: Quantity[], steps: Step[]): Instance {
  const claims = steps.filter(isClaim);
  // Claims with no values to show stand together for the whole statement.
  const plain = claims.filter(({ sides }) => !sides);
  const telling = plain.find((claim) => !holds(claim)) ?? plain[0];
  return {
    given,
    steps: steps.flatMap((step) =>
      isClaim(step) ? [] : quantity(step, 1e-12 * step.value.largest, DIGITS),
    ),
    claims: claims
      .filter((claim) => claim.sides ?? claim === telling)
      .map((claim) => shown(claim, statement)),
    problem: claims.find((claim) => !holds(claim))?.complaint,
  };
}
