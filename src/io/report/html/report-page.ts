/** One file that needs no script and no network. */
import { quote } from "shlex";
import { printable } from "../../../core/printable.js";
import { COUNTEREXAMPLE_FOLDER, counterexampleFile, linkTo } from "../../files/counterexample.js";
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

/** The page carries each counterexample, so that its command works wherever the page is sent. */
function replayOf({ cause: index, replay }: Entry, report: Report, path?: string): Content {
  const cause = report.causes[index];
  if (!cause.counterexample) return preformatted(replay ? [replay] : []);
  const { name, text } = counterexampleFile(report, cause);
  const source = path && /\.html?$/i.test(path) ? path : name;
  const command = replay.replace(`${COUNTEREXAMPLE_FOLDER}/${name}`, () =>
    printable(quote(source)),
  );
  return html`${preformatted(command ? [command] : [])}
    <p><a download="${name}" href="${linkTo(text)}">Download this counterexample</a></p>`;
}

const causeCard = (entry: Entry, position: number, replay: Content): Html =>
  html`<article id="cause-${entry.cause}" class="${entry.expected ? "expected" : "new"}">
    <h2>${position + 1}. ${advice(entry.title)}</h2>
    ${entry.seriousness && html`<p><strong>${entry.seriousness}</strong></p>`}
    <p>${entry.quotesSubject ? entry.observation : advice(entry.observation)}</p>
    <div class="side-by-side">
      ${entry.input.length > 0 && panel(`input, ${entry.settings}`, entry.input)}
      ${entry.contrasts.map(({ quantity, returned, expected }) => panel(quantity, [returned, expected]))}
    </div>
    ${preformatted(entry.log)}
    ${entry.remedy && html`<p><strong>Remedy.</strong> ${advice(entry.remedy)}</p>`}
    ${factList(entry.facts)}
    ${entry.reproducer.length > 0 && html`<p><strong>Without pcacheck:</strong></p>`}
    ${preformatted(entry.reproducer)} ${replay}
  </article>`;

/** @param path where the page will be saved */
export function htmlReport(report: Report, path?: string): string {
  const title = say.headline(report);
  const causes = entries(report, SPACE).map((entry, i) =>
    causeCard(entry, i, replayOf(entry, report, path)),
  );
  const notes = report.notes.map((note) => html`<li>${oneLine(note)}</li>`);
  const body = html`<main>
    <p class="muted">pcacheck report</p>
    <h1 class="${TONES[say.standing(report)]}">${title}</h1>
    ${preformatted(say.reasonLines(report))} ${causes}
    ${causes.length > 0 ? section("What was judged", factList(say.facts(report))) : factList(say.facts(report))}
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
