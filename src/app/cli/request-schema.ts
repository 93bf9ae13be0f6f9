/** A request as a file holds it, with what is left out filled in. */
import * as z from "zod";
import { DECIMAL, type Request } from "../../core/contract.js";
import { messageOf } from "../../core/errors.js";
import { componentCount, REQUEST_OPTIONS, type Options } from "../../core/features.js";

const NOT_A_CELL = "expected a number, or null for NaN";

const cell = z
  .union([z.number(), z.string().regex(DECIMAL, NOT_A_CELL), z.null()], NOT_A_CELL)
  .transform((value) => value ?? NaN);

const options = z.custom<Options>().superRefine((given, context) => {
  try {
    REQUEST_OPTIONS.parse(given);
  } catch (error) {
    context.addIssue(messageOf(error));
  }
});

/** A request written by hand may leave out all but `data`. */
export const request = z
  .strictObject({
    // A line copied from the protocol has these two as well.
    id: z.unknown().optional(),
    op: z.unknown().optional(),
    data: z.array(z.array(cell).min(1)).min(2, "a PCA needs at least 2 rows"),
    k: z.int().positive().optional(),
    newData: z.array(z.array(cell)).min(1).optional(),
    options: options.default({}),
  })
  .transform(({ data, k, newData = [data[0]], options }, context): Request => {
    const [n, d] = [data.length, data[0].length];
    const most = componentCount(n, d, options);
    const rowsInBatches = options.batches?.reduce((sum, rows) => sum + rows, 0) ?? n;
    if ([...data, ...newData].some((row) => row.length !== d)) {
      context.addIssue(`every row of data and newData must have ${d} cells, as the first has`);
    }
    if (k !== undefined && k > most) context.addIssue(`k is ${k}, but can be at most ${most}`);
    if (rowsInBatches !== n) context.addIssue(`the batches must add up to the ${n} rows`);
    if ((options.weights?.length ?? n) !== n)
      context.addIssue(`there must be ${n} weights, one for each row`);
    if ((options.mean?.length ?? d) !== d) context.addIssue(`the mean must have ${d} cells`);
    if (options.varianceTarget === undefined) return { data, k: k ?? most, newData, options };
    if (k !== undefined) context.addIssue("give k or options.varianceTarget, not both");
    return { data, newData, options };
  });
