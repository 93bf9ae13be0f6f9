import { html, type Html } from "../../../io/html/html.js";
import type { Picture } from "../pictures/picture.js";
import { prose } from "./typeset.js";

const panel = html`<div class="panel">
  <div class="heading"></div>
  <div class="area"></div>
</div>`;

/** A picture's frame and sliders. The browser draws its two panels, at the size that it finds. */
export const figure = ({ id, title, caption, sliders }: Picture): Html =>
  html`<figure class="picture" id="picture-${id}">
    <figcaption>
      <h2>${title}</h2>
      ${prose(caption)}
    </figcaption>
    <div class="panels">${panel}${panel}</div>
    <dl class="readings"></dl>
    <div class="sliders">
      ${Object.entries(sliders).map(
        ([name, { label, min, max, step, start }]) =>
          html`<label>
            ${label}
            <input
              type="range"
              name="${name}"
              min="${min}"
              max="${max}"
              step="${step}"
              value="${start}"
            />
            <output></output>
          </label>`,
      )}
    </div>
  </figure>`;
