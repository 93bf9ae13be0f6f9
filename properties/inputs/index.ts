import type { Family } from "../../src/spec/family.js";
import { generatedFamilies } from "./generated.js";
import { golden } from "./golden.js";
import { blocks, large } from "./large.js";

export const families: readonly Family[] = [...generatedFamilies, golden, large, blocks];
