/** A property's numbers as markup: worked examples when the book is written, runs in the browser. */
import type { Statement } from "../../spec/statement.js";
import type { Instance, Quantity, ShownClaim } from "../statements/instance.js";
import type { Run, RunOptions } from "../statements/run.js";
import { definition, html, tableRow, type Html } from "../../io/html/html.js";
import { count } from "../../core/phrases.js";

const matrix = (cells: string[][]): Html =>
  html`<div class="scroll">
    <table class="matrix">
      ${cells.map(tableRow)}
    </table>
  </div>`;

const quantity = ({ name, cells }: Quantity): Html =>
  html`<div class="quantity">
    ${name} = ${cells.flat().length === 1 ? cells[0] : matrix(cells)}
  </div>`;

const quantities = (list: Quantity[]): Html =>
  html`<div class="quantities">${list.map(quantity)}</div>`;

const size = (x: number): string => (x === 0 ? "0" : x.toPrecision(2));

const claim = ({ text, sides, error, bound, holds }: ShownClaim): Html =>
  definition(
    holds ? html`<span class="good">✓ Holds</span>` : html`<span class="bad">✗ Fails</span>`,
    html`<b>${text}</b>
      ${sides.length > 0 && error !== 0 && html`<span class="muted">is off by ${size(error)}; rounding can explain ${size(bound)}.</span>`}
      ${quantities(sides)}`,
  );

export const instance = ({ given, steps, claims, problem }: Instance): Html =>
  html`<dl class="instance">
    ${definition("Given", quantities(given))}
    ${steps.length > 0 && definition("Then", quantities(steps))} ${claims.map(claim)}
    ${problem && definition(html`<span class="bad">Problem</span>`, problem)}
  </dl>`;

function verdict(kind: Statement["kind"], { fault }: RunOptions, run: Run): Html {
  const tried = count(run.cases, "input");
  if (!run.passed) {
    const word = kind === "myth" ? "Refuted" : fault ? "Fault caught" : "Failed";
    return html`<b class="bad">${word}</b> after ${tried}. The counterexample, shrunk:`;
  }
  if (kind === "myth" || fault) {
    return html`<b class="warn">No counterexample</b> in ${tried}. That proves nothing: run it
      again.`;
  }
  return html`<b class="good">Held</b> on ${tried}. The worst error was ${size(run.worst)} of its
    bound.`;
}

export function outcome({ id, kind }: Statement, options: RunOptions, run: Run): Html {
  const flags = Object.entries(options).map(([name, value]) => ` --${name} ${value}`);
  return html`<p class="verdict">${verdict(kind, options, run)}</p>
    ${!run.passed && instance(run.counterexample)}
    <p class="muted again">In a terminal: <code>pcacheck explain ${id}${flags}</code></p>`;
}
