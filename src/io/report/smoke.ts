/** One exchange with a subject, for whoever is wiring an adapter. */
import type { Cell, Reply, Request } from "../../core/contract.js";
import type { Outcome } from "../../core/outcome.js";
import { jsonText } from "../text/json.js";
import { flowed, section, spaced, wrapped, type Block, type Style } from "../text/layout.js";
import { logTail, oneLine } from "../../core/phrases.js";
import { contrast } from "./excerpt.js";
import { contrastLines, logLines, spaceIn } from "./lines.js";
import type { Difference } from "./numbers.js";
import type { Report } from "../../core/report.js";
import { terminalReport } from "./terminal.js";

export interface SmokeExchange {
  request: Request;
  outcome: Outcome;
  expected: Reply<number>;
}

const MOST_LINES = 40;

/** No cell is marked: the verdict below says whether a difference matters. */
const UNMARKED: Difference = { at: [0, 0], digits: 6, standsOut: () => false };

/** A field of a raw reply, which may have any shape, as rows of cells. */
function rowsOf(field: unknown): Cell[][] {
  const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);
  const cell = (value: unknown): Cell =>
    typeof value === "number" || typeof value === "string" ? value : JSON.stringify(value);
  if (field === undefined) return [];
  return (list(field).some(Array.isArray) ? list(field) : [field]).map((row) =>
    list(row).map(cell),
  );
}

function jsonLines(value: unknown): Block {
  const lines = jsonText(value).split("\n");
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES), "⋮"] : lines;
}

/** The truth with each axis, and its scores, turned to agree with the reply's. */
function turned(expected: Reply<number>, components: Cell[][]): Reply {
  const axes = rowsOf(expected.components);
  const agreement = (i: number): number =>
    axes[i].reduce<number>((sum, x, j) => sum + Number(x) * Number(components[i]?.[j]), 0);
  const signed = (x: Cell, i: number): Cell => (agreement(i) < 0 ? -Number(x) : x);
  const scores = (rows: unknown): Cell[][] => rowsOf(rows).map((row) => row.map(signed));
  const byAxis = (rows: unknown): Cell[][] =>
    rowsOf(rows).map((axis, i) => axis.map((x) => signed(x, i)));
  if (axes.length === 0) return expected;
  return {
    ...expected,
    components: byAxis(axes),
    scores: scores(expected.scores),
    newScores: scores(expected.newScores),
    ...(expected.fitScores && { fitScores: scores(expected.fitScores) }),
    ...(expected.loadings && { loadings: byAxis(expected.loadings) }),
  };
}

function comparisonLines({ outcome, expected }: SmokeExchange, style: Style): Block {
  const reply = outcome.kind === "reply" ? outcome.reply : {};
  const blocks = Object.entries(turned(expected, rowsOf(reply.components ?? reply.loadings))).map(
    ([quantity, truth]) => {
      const comparison = { quantity, returned: rowsOf(reply[quantity]), expected: rowsOf(truth) };
      return contrastLines(contrast(comparison, spaceIn(style), UNMARKED), style);
    },
  );
  return flowed(blocks, style.width - 2);
}

export function smokeReport(exchange: SmokeExchange, report: Report, style: Style): string {
  const { request, outcome } = exchange;
  const reply =
    outcome.kind === "reply"
      ? jsonLines(outcome.reply)
      : wrapped(oneLine(outcome.message), style.width - 2);
  return spaced([
    section("Request", jsonLines(request), style),
    section("Reply", spaced([reply, logLines(logTail(outcome.log, 10), style)]), style),
    section("Beside the true values", comparisonLines(exchange, style), style),
    [terminalReport(report, style)],
  ]).join("\n");
}
