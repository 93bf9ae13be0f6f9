import * as z from "zod";
import { readJsonFile, validated } from "./json.js";
import { pairOf } from "../../core/report.js";
import { BASELINE_VERSION, type Baseline } from "../../core/baseline.js";

/** Strict, because an update would silently drop any field that it does not know. */
const schema = z.strictObject({
  schemaVersion: z.literal(BASELINE_VERSION, `this pcacheck reads version ${BASELINE_VERSION}`),
  expected: z
    .array(
      z.strictObject({
        law: z.string(),
        family: z.string(),
        reason: z.string("every entry needs a reason").regex(/\S/, "every entry needs a reason"),
      }),
    )
    .superRefine((entries, context) => {
      const pairs = entries.map(pairOf).sort();
      const twice = pairs.find((pair, i) => pair === pairs[i + 1]);
      if (twice) context.addIssue(`${twice} is listed twice`);
    }),
});

/** From the path of its file, or from that file's contents. */
export const loadBaseline = (source: string | Baseline): Baseline =>
  typeof source === "string"
    ? validated(schema, readJsonFile(source), `${source} is not a baseline`)
    : validated(schema, source, "not a baseline");

export const baselineText = (baseline: Baseline): string =>
  `${JSON.stringify(baseline, null, 2)}\n`;
