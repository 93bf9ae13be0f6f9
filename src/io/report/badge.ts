import { makeBadge } from "badge-maker";
import type { Report } from "../../core/report.js";
import { standing } from "./wording.js";

const COLORS = {
  conforms: "brightgreen",
  fails: "red",
  "fails as expected": "yellow",
  incomplete: "lightgrey",
};

/** An SVG badge. "conforms" stands alone only where no tolerance or limit qualifies it. */
export function badge(report: Report): string {
  const verdict = standing(report);
  const { tolerance = 0, limits = {} } = report.subject ?? {};
  const terms = [
    tolerance > 0 ? ` to ${tolerance.toExponential()}` : "",
    Object.keys(limits).length > 0 ? " within limits" : "",
  ];
  return makeBadge({
    label: "pcacheck",
    message: verdict === "conforms" ? verdict + terms.join("") : verdict,
    color: COLORS[verdict],
  });
}
