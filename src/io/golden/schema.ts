/** The format of a golden file. golden/schema.json is generated from this. */
import * as z from "zod";

export const GOLDEN_DIGITS = 50;

const decimal = z.string().regex(/^-?\d+(\.\d+)?(e[+-]\d+)?$/);
const list = z.array;
const count = z.int().nonnegative();

/** Figures from outside the oracle. A list may stop early; a component may have either sign. */
const figures = (figure: z.ZodString) =>
  z
    .strictObject({
      mean: list(figure),
      covariance: list(list(figure)),
      variances: list(figure),
      standardDeviations: list(figure),
      varianceRatios: list(figure),
      components: list(list(figure)),
      scoreCovariance: list(list(figure)),
      reconstruction: list(list(figure)),
      distances: list(figure),
      k: figure,
      rank: figure,
      storedNumbers: figure.describe("k·(n + d): the scores and the components."),
    })
    .partial();

const input = z.strictObject({
  data: list(list(z.number()).min(1))
    .min(2)
    .describe("n rows of d cells. A cell means the IEEE 754 double nearest to its text."),
  k: count.min(1).optional().describe("Components wanted; absent with options.varianceTarget."),
  newData: list(list(z.number())).optional().describe("Rows to project with the fitted model."),
  options: z.strictObject({
    scale: z.boolean().optional().describe("Divide each column by its standard deviation."),
    varianceTarget: z.number().gt(0).lt(1).optional().describe("The share to explain."),
  }),
});

const expected = z.strictObject({
  digits: z.literal(GOLDEN_DIGITS).describe("Significant digits; decimal places in components."),
  divisor: z.literal("n-1").describe("Of variances and standard deviations alike."),
  k: count.min(1).describe("Components kept. It never splits a tied group."),
  rank: count.describe("How many variances are not zero."),
  mean: list(decimal),
  scale: list(decimal).optional().describe("Under options.scale; 1 for a constant column."),
  totalVariance: decimal,
  variances: list(decimal).describe('All min(n, d), descending. "0" is exactly zero.'),
  ties: list(list(count).min(2)).describe(
    "Indices, from 0, of equal variances. Any orthonormal basis of a group's span is right.",
  ),
  components: list(list(decimal)).describe("The first k, one a row. Either sign is right."),
  reconstruction: list(list(decimal)).optional().describe("newData rebuilt from k components."),
});

export const goldenCaseSchema = z
  .strictObject({
    $schema: z.string(),
    schemaVersion: z.literal(1),
    id: z
      .string()
      .regex(/^[a-z0-9-]+$/)
      .describe("Permanent, and the name of the file."),
    purpose: z.string().describe("What the case shows, or which fault it is for."),
    source: z.string().describe("Where the data and the figures come from."),
    family: z.string().optional().describe("The input family that it stands for."),
    input,
    incompleteRows: list(list(z.number().nullable()))
      .optional()
      .describe(
        "Rows with a missing cell, as null, to append to the data. The right outcome is then " +
          "an error, a non-finite result, or the expected answer.",
      ),
    published: figures(decimal).optional().describe("As printed: right to the last digit shown."),
    closedForm: figures(z.string())
      .optional()
      .describe("Exact expressions in numbers, + - * / ^, pi, sqrt, sin and cos."),
    expected: expected.describe("The oracle's answer, after centring."),
  })
  .meta({ title: "A pcacheck golden case" });

export type GoldenCase = z.infer<typeof goldenCaseSchema>;

const figure = z.union([decimal, list(decimal), list(list(decimal))]);

/** The format of golden/extended: a request with the rarer options, and a whole right reply. */
export const extendedCaseSchema = z
  .strictObject({
    $schema: z.string(),
    schemaVersion: z.literal(1),
    id: goldenCaseSchema.shape.id,
    purpose: goldenCaseSchema.shape.purpose,
    declares: z
      .strictObject({ rankCutoff: z.number() })
      .optional()
      .describe("What the PCA declares."),
    input: input.extend({
      k: count.min(1),
      newData: list(list(z.number())),
      options: z
        .strictObject({
          scale: z.boolean(),
          whiten: z.boolean(),
          center: z.boolean().describe("false: leave the mean in."),
          mean: list(z.number()).describe("Centre on this point."),
          weights: list(z.number()).describe("Counts of rows: the divisor is their sum less 1."),
          sparse: z.boolean().describe("Hand the data over in a sparse type."),
        })
        .partial(),
    }),
    closedForm: z
      .record(z.string(), list(z.string()))
      .describe("Exact expressions for the first cells of some fields, row after row."),
    expected: z
      .record(z.string(), figure)
      .describe(
        "A reply, to 50 digits and with the divisor n − 1. An axis may be negated with its scores.",
      ),
  })
  .meta({ title: "A pcacheck golden case with the rarer options and fields" });

export type ExtendedCase = z.infer<typeof extendedCaseSchema>;
