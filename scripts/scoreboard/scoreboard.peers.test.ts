import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../src/io/paths.js";
import { defects, libraries, objections, programOf, reproduce, survey } from "./survey.js";

const published = readFileSync(packageFile("docs/scoreboard.md"), "utf8");

test.each(libraries)("a default check finds the defects of %s, and nothing else", async (name) => {
  const result = await survey(name);
  const { verdict, subject } = result.report;
  expect(objections(result)).toEqual([]);
  expect(verdict).toBe(result.found.size > 0 ? "fails" : "conforms");
  expect(published).toMatch(new RegExp(`\`${name}\` +\\| ${subject.version} +\\| ${verdict}`));
});

test.each(defects)("$title, without pcacheck", async (defect) => {
  expect(await reproduce(defect)).toMatch(defect.symptom);
  expect(published).toContain(programOf(defect));
});
