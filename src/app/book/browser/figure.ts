/** Brings a picture's `<figure>` to life. Its sliders hold all the state; a drag moves them. */
import { plot, type Plot } from "@observablehq/plot";
import { definition, html, type Html } from "../../../io/html/html.js";
import type { Picture, PicturePanel, Positions } from "../pictures/picture.js";

const heading = ({ title, key = {} }: PicturePanel): Html =>
  html`<b>${title}</b>
    <span class="key">
      ${Object.entries(key).map(([label, colour]) => html`<span style="--colour: ${colour}">${label}</span>`)}
    </span>`;

const reading = ([label, value]: string[]): Html => html`<div>${definition(label, value)}</div>`;

/** Draws at the true size of the square `area`, so that the type is as large on a phone. */
const chartOf = (panel: PicturePanel, area: HTMLElement): Element & Plot =>
  plot({
    width: area.clientWidth,
    height: area.clientWidth,
    ...(!panel.plane && { marginTop: 34, marginRight: 22, marginBottom: 44, marginLeft: 52 }),
    style: { font: "inherit" },
    ariaLabel: panel.title,
    document: area.ownerDocument,
    ...panel.plot,
  });

export function animate(figure: HTMLElement, picture: Picture): void {
  const inputs = [...figure.querySelectorAll("input")];
  const outputs = figure.querySelectorAll("output");
  const headings = figure.querySelectorAll(".heading");
  const areas = figure.querySelectorAll<HTMLElement>(".area");
  const [readings] = figure.querySelectorAll(".readings");

  function redraw(): void {
    const positions: Positions = {};
    inputs.forEach((input, i) => {
      const { show = String } = picture.sliders[input.name];
      positions[input.name] = Number(input.value);
      outputs[i].textContent = input.ariaValueText = show(positions[input.name]);
    });
    const scene = picture.draw(positions);
    readings.innerHTML = html`${Object.entries(scene.readings).map(reading)}`;
    scene.panels.forEach((panel, i) => {
      headings[i].innerHTML = heading(panel);
      fill(areas[i], panel);
    });
  }

  function fill(area: HTMLElement, panel: PicturePanel): void {
    const chart = chartOf(panel, area);
    area.replaceChildren(chart);
    const { drag } = panel;
    if (!drag) return;

    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const { left, top } = area.getBoundingClientRect();
      const moved = drag(
        chart.scale("x")?.invert?.(clientX - left),
        chart.scale("y")?.invert?.(clientY - top),
      );
      // A slider rounds what it is given to its own steps and range.
      for (const input of inputs) input.value = String(moved[input.name] ?? input.value);
      redraw();
    };
    area.dataset.drag = panel.plane ? "anywhere" : "sideways";
    area.onpointerdown = (event) => {
      area.setPointerCapture(event.pointerId);
      follow(event);
    };
    area.onpointermove = (event) => area.hasPointerCapture(event.pointerId) && follow(event);
  }

  figure.addEventListener("input", redraw);
  // This also draws the picture for the first time.
  new ResizeObserver(redraw).observe(areas[0]);
}
