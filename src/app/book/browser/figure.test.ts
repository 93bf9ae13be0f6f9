import { parseHTML } from "linkedom";
import { expect, onTestFinished, test, vi } from "vitest";
import { rings } from "../pictures/rings.js";
import { figure } from "../site/figure.js";
import { animate } from "./figure.js";

test("a drag is turned from pixels into the units of the chart, and only while pressed", () => {
  vi.stubGlobal("ResizeObserver", function (redraw) {
    return { observe: redraw };
  });
  onTestFinished(() => vi.unstubAllGlobals());
  const element = parseHTML(String(figure(rings))).document.querySelector("figure");
  const [area] = element.querySelectorAll(".area");
  let captured = false;
  for (const each of element.querySelectorAll(".area"))
    Object.defineProperty(each, "clientWidth", { value: 402 });
  Object.assign(area, {
    getBoundingClientRect: () => ({ left: 1000, top: 2000 }),
    setPointerCapture: () => (captured = true),
    hasPointerCapture: () => captured,
  });
  const outputs = () => [...element.querySelectorAll("output")].map((output) => output.textContent);

  animate(element, rings);
  expect(element.querySelectorAll("svg")).toHaveLength(2);
  area.onpointermove({ clientX: 1101, clientY: 2101 });
  expect(outputs()).toEqual(["0.4", "1.2", "1.2"]);
  area.onpointerdown({ clientX: 1201, clientY: 2201 });
  area.onpointermove({ clientX: 1101, clientY: 2101 });
  expect(outputs()).toEqual(["0.4", "-2", "2"]);
});
