import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packageFile } from "../../src/io/paths.js";
import { expectReproducerToShow } from "../../src/testing/reproducers.js";
import { builtInLibraries } from "./libraries.js";
import { builtInDefects, defects, objections, programOf, reproduce, survey } from "./survey.js";
import { asWebPage } from "./web-page.js";

const published = readFileSync(packageFile("docs/scoreboard.md"), "utf8");

test.each(builtInLibraries)(
  "a default check finds the defects of $name, and nothing else",
  async (library) => {
    const result = await survey(library);
    const { verdict, subject, causes } = result.report;
    expect(objections(result)).toEqual([]);
    expect(verdict).toBe(result.found.size > 0 ? "fails" : "conforms");
    expect(published).toMatch(new RegExp(`\`${library.name}\` +\\| ${subject.version} `));
    for (const cause of causes) await expectReproducerToShow(cause, library.name);
  },
);

test.each(builtInDefects)("$title, without pcacheck", async (defect) => {
  expect(await reproduce(defect)).toMatch(defect.symptom);
});

test("both pages have every defect", () => {
  for (const defect of defects) expect(published).toContain(programOf(defect));
  expect(readFileSync(packageFile("docs/scoreboard.html"), "utf8")).toBe(asWebPage(published));
});
