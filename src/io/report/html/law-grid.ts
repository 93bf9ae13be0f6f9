import { definition, html, type Content, type Html } from "../../html/html.js";
import { count, oneLine } from "../../../core/phrases.js";
import { newFailures, type LawResult, type Report } from "../../../core/report.js";

/** Whether one law held on one family. A failure links to its cause. */
function gridCell(report: Report, law: LawResult, family: string): Html {
  const { judged = 0, failed = 0, worst = 0 } = law.byFamily[family] ?? {};
  const pair = oneLine(`${law.id} on ${family}`);
  if (judged === 0) return html`<td class="unjudged" title="${pair}: not judged">·</td>`;

  const inputs = count(judged, "input");
  const failures = report.failures.filter((f) => f.law === law.id && f.family === family);
  if (failures.length === 0) {
    const margin = `the worst error is ${Number(worst.toPrecision(2))} of its bound`;
    return html`<td class="holds" title="${pair}: holds on ${inputs}; ${margin}">✓</td>`;
  }
  const kind = newFailures(report).includes(failures[0]) ? "fails" : "expected";
  return html`<td class="${kind}" title="${pair}: fails on ${failed} of ${inputs}">
    <a href="#cause-${failures[0].cause}">${failed}</a>
  </td>`;
}

export function lawGrid(report: Report): Content {
  const laws = report.laws.filter(({ status }) => status !== "not run");
  const families = report.families.filter(({ cases }) => cases > 0).map(({ id }) => id);
  const row = (law: LawResult): Html =>
    html`<tr>
      <th scope="row">${oneLine(law.id)}</th>
      ${families.map((family) => gridCell(report, law, family))}
    </tr>`;
  return (
    laws.length > 0 &&
    html`<div class="scroll">
        <table class="grid">
          <thead>
            <tr>
              <td></td>
              ${families.map((family) => html`<th scope="col"><span>${oneLine(family)}</span></th>`)}
            </tr>
          </thead>
          <tbody>
            ${laws.map(row)}
          </tbody>
        </table>
      </div>
      <p class="muted">
        ✓ holds on every input. A number counts the inputs that fail, and leads to the cause; amber
        ones are expected. A dot: not judged, because the law does not apply, one that it rests on
        has failed, or its bound is too wide.
      </p>
      <details>
        <summary>What each law says</summary>
        <dl>${laws.map(({ id, statement }) => definition(oneLine(id), oneLine(statement)))}</dl>
      </details>`
  );
}
