/** A law on one request and its reply, with the numbers as a reader wants them. */
import { comparisonsOf } from "../../src/engine/findings/observation.js";
import type { Cell, Request } from "../../src/core/contract.js";
import { rowsOf } from "../../src/spec/answer.js";
import type { Evidence } from "../../src/spec/evidence.js";
import { measurementsOf } from "../../src/spec/judge.js";
import type { Law, Measurement } from "../../src/spec/law.js";
import { difference, formatCell } from "../../src/io/report/numbers.js";
import type { Finding, Instance, Quantity } from "../entry.js";

const DIGITS = 5;

const passes = ({ error, bound }: Measurement): boolean => error <= bound;

const quantity = (name: string, rows: Cell[][], digits?: number): Quantity => ({
  name,
  cells: rows.map((row) => row.map((cell) => formatCell(cell, digits))),
});

export function lawInstance(law: Law, evidence: Evidence): Instance {
  const { problem, answer } = evidence;
  const steps = (["components", "variances"] as const)
    .map((field) =>
      quantity(
        field,
        rowsOf(answer.fields, field).map((row) => row.map(String)),
        DIGITS,
      ),
    )
    .filter(({ cells }) => cells.flat().length > 0);

  // Measurements with no values to show stand together for the law as a whole.
  const measurements = measurementsOf(law, evidence);
  const plain = measurements.filter(({ expected }) => !expected);
  const telling = plain.find((each) => !passes(each)) ?? plain[0];
  const findings = measurements
    .filter((each) => each.expected || each === telling)
    .map((each) => finding(law, evidence, each));

  const refusal = answer.error === undefined ? [] : [{ name: "error", cells: [[answer.error]] }];
  return {
    given: requestQuantities(problem.request),
    steps: [...steps, ...refusal],
    findings,
    problem: measurements.find((each) => !passes(each))?.complaint,
  };
}

function requestQuantities({ data, newData, k, options }: Request): Quantity[] {
  const { kernel, ...others } = options;
  const settings = Object.entries({ k, ...others, ...kernel })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({
      name: name === "type" ? "kernel" : name,
      cells: [[String(value)]],
    }));
  return [quantity("data", data), quantity("newData", newData), ...settings];
}

function finding(law: Law, evidence: Evidence, measurement: Measurement): Finding {
  const { error, bound } = measurement;
  const outcome = { error, bound, holds: passes(measurement) };
  if (!measurement.expected) return { claim: law.title, sides: [], ...outcome };

  const [comparison] = comparisonsOf(evidence, measurement);
  const { quantity: name, returned, expected } = comparison;
  const digits = outcome.holds ? DIGITS : difference(comparison).digits;
  // Where the law holds, a cell below the bound is only rounding.
  const shown = (rows: Cell[][]): Cell[][] =>
    rows.map((row) =>
      row.map((cell) => (outcome.holds && Math.abs(Number(cell)) <= bound ? 0 : cell)),
    );
  return {
    claim: name,
    sides: [
      quantity("found", shown(returned), digits),
      quantity("expected", shown(expected), digits),
    ],
    ...outcome,
  };
}
