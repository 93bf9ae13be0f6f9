import { plot, type PlotOptions } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { trusted, type Html } from "./html.js";

/**
 * An Observable Plot chart as markup: an `<svg>`, inside a `<figure>` if it has a legend or a
 * caption. A continuous colour legend needs a canvas, which Node lacks.
 */
export function chart(options: PlotOptions): Html {
  const { document } = parseHTML("<!doctype html><html><body></body></html>");
  return trusted(plot({ ...options, document }).outerHTML);
}
