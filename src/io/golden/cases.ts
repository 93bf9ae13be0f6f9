import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "../paths.js";
import type { GoldenCase } from "./schema.js";

/** The golden cases that ship with the package, in order of id. Each call reads them afresh. */
export const goldenCases = (): GoldenCase[] =>
  readdirSync(packageFile("golden", "cases"))
    .filter((file) => file.endsWith(".json"))
    .map((file) => file.slice(0, -".json".length))
    .sort()
    .map((id) => JSON.parse(readFileSync(packageFile("golden", "cases", `${id}.json`), "utf8")));
