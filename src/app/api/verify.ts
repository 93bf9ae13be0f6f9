/** Where the judgement of a stored result meets the laws of `properties/`. */
import { laws } from "../../../properties/laws/index.js";
import type { Cell } from "../../core/contract.js";
import type { Report } from "../../core/report.js";
import type { VerifyOptions } from "../../engine/verify/result.js";
import { verifyResult } from "../../engine/verify/verify.js";

/** Judges one PCA of `data`. `result` has the fields of a reply, and may state its own terms. */
export const verify = (
  data: readonly ArrayLike<Cell>[],
  result: object,
  options: VerifyOptions = {},
): Promise<Report> => verifyResult(data, result, options, laws);
