/** A fit as one self-contained page. */
import { html, type Html } from "../../io/html/html.js";
import { page } from "../../io/html/page.js";
import { count, oneLine } from "../../core/phrases.js";
import { printable } from "../../core/printable.js";
import { biplot, scorePlot, screePlot } from "./charts.js";
import { describeFit, type Fit } from "./fit.js";
import { placeRows, type Placement } from "./points.js";
import { panels, type Panel } from "./summary.js";

const table = ({ title, heads, rows }: Panel): Html =>
  html`<div class="scroll">
    <table>
      <thead>
        <tr>
          <th>${title}</th>
          ${heads.map((head) => html`<th class="number">${head}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ name, cells }) =>
            html`<tr>
              <th scope="row">${oneLine(name, 60)}</th>
              ${cells.map((cell) => html`<td class="number">${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

function lossSection({ worst, totalLoss: total, kept }: Placement): Html {
  const rows = worst.map(({ name, group, loss }) => ({
    name: group ? `${name} (${group})` : name,
    cells: [loss.toPrecision(4), `${((100 * loss) / total).toFixed(1)}%`],
  }));
  return html`<h2>Rows with the largest loss</h2>
    <p>
      A row's loss is its squared distance from the span of the first ${count(kept, "component")}.
    </p>
    ${
      total > 0
        ? table({ title: "Row", heads: ["Loss", "Share of all loss"], rows })
        : html`<p>No row has any: they all lie in that span.</p>`
    }`;
}

export function fitPage(fit: Fit): string {
  const placement = placeRows(fit);
  const { drawn, groupedBy } = placement;
  const n = fit.table.data.length;
  const shown = panels(fit);
  const [importance, components] = shown.panels;
  const title = `PCA of ${printable(fit.table.source)}`;
  const paragraphs = (texts: string[]): Html[] =>
    texts.map((text) => html`<p class="muted">${oneLine(text)}</p>`);
  const scoreNotes = [
    groupedBy && `Coloured by ${groupedBy}.`,
    drawn.length < n && `A sample of ${count(drawn.length, "row")} of ${count(n, "row")} is drawn.`,
  ].filter((note) => typeof note === "string");

  return page({
    title,
    style: "tbody th { font-weight: normal; } th { white-space: nowrap; } svg { font-size: 12px; }",
    body: html`<main>
      <h1>${title}</h1>
      <p>${describeFit(fit)}.</p>
      ${paragraphs([...fit.notes, ...shown.notes])}
      <h2>Scree plot</h2>
      <p>Bars show each component's share of the variance, and the curve their running sum.</p>
      ${screePlot(fit)} ${table(importance)}
      <h2>Scores</h2>
      ${paragraphs(scoreNotes)} ${scorePlot(fit, drawn)}
      <h2>Biplot</h2>
      <p>
        Each arrow points the way its column grows. All are stretched alike, to match the scores.
      </p>
      ${biplot(fit, drawn)} ${table(components)} ${lossSection(placement)}
    </main>`,
  });
}
