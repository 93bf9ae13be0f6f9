/** One file that needs no script and no network. */
import { definition, html, tableRow, type Content, type Html } from "../../html/html.js";
import { page } from "../../html/page.js";
import { oneLine, type Fact } from "../../../core/phrases.js";
import { entries, type Entry } from "../entries.js";
import type { Excerpt, ExcerptCell } from "../excerpt.js";
import type { Report } from "../../../core/report.js";
import * as say from "../wording.js";
import { digitsChart } from "./digits-chart.js";
import { lawGrid } from "./law-grid.js";
import { style } from "./style.js";

const SPACE = { rows: 16, width: 130 };

const TONES = { conforms: "good", fails: "bad", "fails as expected": "warn", incomplete: "warn" };

const advice = (sentence: string): Content =>
  say.withNames<Content>(sentence, String, (name) => html`<code>${name}</code>`);

const factList = (facts: Fact[], render = (text: string): Content => text): Content =>
  facts.length > 0 &&
  html`<dl>${facts.map(([label, text]) => definition(label, render(text)))}</dl>`;

const section = (title: string, content: Content): Content =>
  content &&
  html`<section>
    <h2>${title}</h2>
    ${content}
  </section>`;

const preformatted = (lines: string[]): Content =>
  lines.length > 0 && html`<pre><code>${lines.join("\n")}</code></pre>`;

const cell = ({ text, wrong }: ExcerptCell): Content => (wrong ? html`<mark>${text}</mark>` : text);

const matrix = ({ label, rows }: Excerpt): Html =>
  html`<table class="matrix">
    <caption>
      ${label}
    </caption>
    ${rows.map((row) => tableRow(row.map(cell)))}
  </table>`;

const panel = (caption: string, excerpts: Excerpt[]): Html =>
  html`<figure class="scroll">
    <figcaption>${caption}</figcaption>
    <div class="side-by-side">${excerpts.map(matrix)}</div>
  </figure>`;

const causeCard = (entry: Entry, position: number): Html =>
  html`<article id="cause-${entry.cause}" class="${entry.expected ? "expected" : "new"}">
    <h3>${position + 1}. ${entry.title}</h3>
    <p>${entry.observation}</p>
    <div class="side-by-side">
      ${entry.input.length > 0 && panel(`input, ${entry.settings}`, entry.input)}
      ${entry.contrasts.map(({ quantity, returned, expected }) => panel(quantity, [returned, expected]))}
    </div>
    ${preformatted(entry.log)}
    ${entry.remedy && html`<p><strong>Remedy.</strong> ${advice(entry.remedy)}</p>`}
    ${factList(entry.facts)} ${preformatted(entry.replay ? [entry.replay] : [])}
  </article>`;

export function htmlReport(report: Report): string {
  const title = say.headline(report);
  const causes = entries(report, SPACE).map(causeCard);
  const notes = report.notes.map((note) => html`<li>${oneLine(note)}</li>`);
  const body = html`<main>
    <p class="muted">pcacheck report</p>
    <h1 class="${TONES[say.standing(report)]}">${title}</h1>
    ${factList(say.facts(report))} ${preformatted(say.reasonLines(report))}
    ${section("What is wrong", causes.length > 0 && causes)}
    ${section(say.GONE_TITLE, factList(say.goneFailures(report)))}
    ${section(
      "Notes",
      notes.length > 0 &&
        html`<ul>
          ${notes}
        </ul>`,
    )}
    ${section("Laws by family of inputs", lawGrid(report))}
    ${section(say.GAPS_TITLE, factList(say.gaps(report), advice))}
    ${section("Correct digits", digitsChart(report))}
  </main>`;
  return page({ title, body, style });
}
