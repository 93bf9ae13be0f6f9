import type { Family } from "../../src/spec/family.js";
import { crossed } from "./crossed.js";
import { aligned, constantColumn, duplicates, lowRank, ties } from "./degenerate.js";
import { graded, illConditioned, nonFinite, offset, units } from "./extreme.js";
import { lifelike } from "./lifelike.js";
import { outliers, sparse } from "./lopsided.js";
import { integers, oneColumn, plain, square, tall, tiny, twoRows, wide } from "./ordinary.js";
import { requests } from "./requests.js";

/** The families that are small and read no file, so that they also run in a browser. */
export const generatedFamilies: readonly Family[] = [
  plain,
  integers,
  tiny,
  tall,
  square,
  wide,
  oneColumn,
  twoRows,
  lowRank,
  constantColumn,
  duplicates,
  ties,
  aligned,
  offset,
  units,
  graded,
  illConditioned,
  nonFinite,
  outliers,
  sparse,
  crossed,
  lifelike,
  requests,
];
