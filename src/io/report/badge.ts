import { makeBadge } from "badge-maker";
import type { Report } from "../../core/report.js";
import { qualifiedVerdict, standing } from "./wording.js";

const COLORS = {
  conforms: "brightgreen",
  fails: "red",
  "fails as expected": "yellow",
  incomplete: "lightgrey",
};

/** An SVG badge. A "conforms" that holds only under some terms is a paler green. */
export function badge(report: Report): string {
  const [verdict, message] = [standing(report), qualifiedVerdict(report)];
  const color = message === verdict ? COLORS[verdict] : "yellowgreen";
  return makeBadge({ label: "pcacheck", message, color });
}
