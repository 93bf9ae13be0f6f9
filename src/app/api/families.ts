import type { Family } from "../../spec/family.js";
import { generatedFamilies } from "../../../properties/inputs/generated.js";
import { golden } from "../../../properties/inputs/golden.js";
import { blocks, large } from "../../../properties/inputs/large.js";
import { structured } from "../../../properties/inputs/lifelike.js";
import { realSize } from "../../../properties/inputs/real-size.js";
import { goldenCases } from "../../io/golden/cases.js";

const goldenTables = (): number[][][] => goldenCases().map(({ input }) => input.data);

export const families: readonly Family[] = [
  ...generatedFamilies,
  golden(goldenTables),
  large,
  blocks,
  structured,
  realSize,
];
