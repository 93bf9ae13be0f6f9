import { makeBadge } from "badge-maker";
import type { Report } from "../../core/report.js";
import { qualifiedVerdict, standing } from "./wording.js";

const COLORS = {
  conforms: "brightgreen",
  fails: "red",
  "fails as expected": "yellow",
  incomplete: "lightgrey",
};

/** For a "conforms" that holds only under some terms, and a "fails" that spares everyday data. */
const PALER: Record<string, string> = { conforms: "yellowgreen", fails: "orange" };

/** An SVG badge. */
export function badge(report: Report): string {
  const [verdict, message] = [standing(report), qualifiedVerdict(report)];
  const color = message !== verdict && verdict in PALER ? PALER[verdict] : COLORS[verdict];
  return makeBadge({ label: "pcacheck", message, color });
}
