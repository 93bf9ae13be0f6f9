import * as z from "zod";
import { readJsonFile, validated } from "./json.js";
import { digestsIn } from "../../core/harms.js";
import { pairOf } from "../../core/report.js";
import { BASELINE_VERSION, type Baseline } from "../../core/baseline.js";

/** Strict, because an update would silently drop any field that it does not know. */
const schema = z
  .strictObject({
    schemaVersion: z.literal([1, BASELINE_VERSION], "this pcacheck reads versions 1 and 2"),
    expected: z
      .array(
        z.strictObject({
          law: z.string(),
          family: z.string(),
          reason: z.string("every entry needs a reason").regex(/\S/, "every entry needs a reason"),
          harms: z
            .string()
            .regex(/^[.irw]*$/, "each input has one of . i r w")
            .optional(),
        }),
      )
      .superRefine((entries, context) => {
        const pairs = entries.map(pairOf).sort();
        const twice = pairs.find((pair, i) => pair === pairs[i + 1]);
        if (twice) context.addIssue(`${twice} is listed twice`);
      }),
    inputs: z.record(z.string(), z.string()).optional(),
  })
  .superRefine(({ expected, inputs = {} }, context) => {
    // A merge of two versions of the file can leave one from each.
    const recorded = new Map(Object.entries(inputs));
    const odd = expected.find(
      ({ family, harms }) => harms && harms.length !== digestsIn(recorded.get(family)).length,
    );
    if (!odd) return;
    context.addIssue(
      `the harms of ${pairOf(odd)} do not match its family's inputs. Delete those harms, and use --update-baseline`,
    );
  });

/** From the path of its file, or from that file's contents. */
export const loadBaseline = (source: string | Baseline): Baseline =>
  typeof source === "string"
    ? validated(schema, readJsonFile(source), `${source} is not a baseline`)
    : validated(schema, source, "not a baseline");

export const baselineText = (baseline: Baseline): string =>
  `${JSON.stringify(baseline, null, 2)}\n`;
