import { dot, ruleY } from "@observablehq/plot";
import { chart } from "../../html/chart.js";
import { html, type Content } from "../../html/html.js";
import type { Report } from "../../../core/report.js";
import { gradedFamilies } from "../wording.js";

/** For each family, a line from the digits of the smallest variance to those of the largest. */
export function digitsChart(report: Report): Content {
  const families = gradedFamilies(report);
  if (families.length === 0) return null;
  const most = Math.max(8, ...families.flatMap(({ largest, smallest }) => [largest, smallest]));
  const color = "var(--accent)";
  const picture = chart({
    ariaLabel: "Correct digits by family",
    width: 560,
    height: 50 + 22 * families.length,
    marginLeft: 124,
    marginBottom: 44,
    marginTop: 4,
    style: { fontSize: "13px" },
    x: { domain: [0, Math.ceil(most)], label: "correct digits", grid: true, clamp: true, inset: 8 },
    y: { domain: families.map(({ family }) => family), label: null, tickSize: 0 },
    marks: [
      ruleY(families, { y: "family", x1: "smallest", x2: "largest", stroke: color }),
      dot(families, { y: "family", x: "smallest", r: 6, stroke: color, fill: "var(--paper)" }),
      dot(families, { y: "family", x: "largest", r: 3.5, fill: color }),
    ],
  });
  return html`<figure>
    ${picture}
    <figcaption>
      The fewest correct digits seen in the largest variance (●) and in the smallest that is not
      zero (○). A sound method may lose digits in the smallest, so this is a grade, not a law.
    </figcaption>
  </figure>`;
}
