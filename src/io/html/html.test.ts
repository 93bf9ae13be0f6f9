import { dot, text } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { chart } from "./chart.js";
import { html } from "./html.js";
import { page } from "./page.js";

const markup = `"'></title><img src=x> &lt;`;

test("values stay text in elements, attributes, lists and the title", () => {
  const body = html`<p title="${markup}">${[markup, html`<b>${0}</b>`, false, null]}</p>`;
  const { document } = parseHTML(page({ title: markup, body }));
  expect(document.querySelector("img")).toBeNull();
  expect(document.querySelector("p").getAttribute("title")).toBe(markup);
  expect(document.querySelector("p").textContent).toBe(`${markup}0`);
});

test("a page's own style is kept as written", () => {
  expect(page({ title: "", body: "", style: 'a > b { content: "" }' })).toContain(
    'a > b { content: "" }',
  );
});

test("labels stay text in a chart's marks, tooltips, axes and legend", () => {
  const data = [{ x: 1, y: 2, label: markup }];
  const body = chart({
    x: { label: markup },
    color: { legend: true },
    marks: [
      dot(data, { x: "x", y: "y", fill: "label", title: "label", ariaLabel: "label" }),
      text(data, { x: "x", y: "y", text: "label" }),
    ],
  });
  const { document } = parseHTML(page({ title: "", body }));
  expect(document.querySelector("img")).toBeNull();
  expect(document.querySelectorAll("circle")).toHaveLength(1);
  expect(document.querySelector("[aria-label=text] text").textContent).toBe(markup);
});
