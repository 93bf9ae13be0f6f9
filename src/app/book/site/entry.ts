/** One law, theorem or myth: its statement, proof, worked example, source and button. */
import { sourceOf } from "../../../../properties/contents.js";
import type { Statement } from "../../../spec/statement.js";
import { faultNamed, workExample } from "../../statements/run.js";
import { html, type Html } from "../../../io/html/html.js";
import { instance } from "../instance.js";
import { formula, listing } from "./typeset.js";

/** Makes a link to the entry with this id, in whichever chapter it is. */
export type LinkTo = (id: string) => Html;

const WHY = { theorem: "Proof.", law: "Why it holds.", myth: "Why it fails." };

const runForm = ({ id, kind }: Statement, faults: { id: string; summary: string }[]): Html =>
  html`<form autocomplete="off">
    <input type="hidden" name="id" value="${id}" />
    <div class="controls">
      <button>${kind === "myth" ? "Refute it" : "Run it"}</button>
      ${
        faults.length > 0 &&
        html`<select name="fault" aria-label="What to run it on">
          <option value="">on the reference</option>
          <optgroup label="Planted faults">
            ${faults.map((fault) => html`<option value="${fault.id}">on the fault ${fault.id}</option>`)}
          </optgroup>
        </select>`
      }
      <select name="digits" aria-label="Arithmetic">
        <option value="">in float64</option>
        <option value="50">at 50 digits</option>
      </select>
    </div>
    ${faults.map((fault) => html`<p data-fault="${fault.id}" hidden><b>The fault.</b> ${fault.summary}</p>`)}
    <div class="result" aria-live="polite"></div>
  </form>`;

export async function entrySection(
  stated: Statement,
  number: string,
  linkTo: LinkTo,
): Promise<Html> {
  const { id, kind, title, statement, why, catches = [] } = stated;
  const [truth, source] = [kind === "myth" && stated.truth, sourceOf(stated)];
  const faults = await Promise.all(catches.map((fault) => faultNamed(fault, stated)));
  return html`<section class="entry ${kind}" id="${id}">
    <h3><a class="label" href="#${id}">${kind} ${number}</a> ${truth ? `“${title}”` : title}</h3>
    <div class="statement">
      <p>${truth && html`<b class="bad">False:</b>`} ${statement}</p>
      ${formula(stated.formula)}
    </div>
    ${truth && html`<p><b>The truth.</b> ${truth.statement} See ${linkTo(truth.see)}.</p>`}
    <p><b>${WHY[kind]}</b> ${why}</p>
    <details>
      <summary>${truth ? "A worked counterexample" : "A worked example"}</summary>
      ${instance(await workExample(stated))}
    </details>
    <details>
      <summary>The property's source</summary>
      <code class="path">${source}</code>
      ${listing(source)}
    </details>
    ${runForm(stated, faults)}
  </section>`;
}
