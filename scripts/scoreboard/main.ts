/** `npm run scoreboard` checks every real library and writes docs/scoreboard.md. */
import { saveFile } from "../../src/io/files/save.js";
import { packageFile } from "../../src/io/paths.js";
import type { Defect } from "./defect.js";
import { page } from "./page.js";
import { defects, libraries, objections, reproduce, survey, type Survey } from "./survey.js";

const outputs = new Map<Defect, string>();
for (const defect of defects) outputs.set(defect, await reproduce(defect));

const surveys: Survey[] = [];
for (const name of libraries) {
  const result = await survey(name);
  surveys.push(result);
  console.log([`${name} ${result.report.verdict}`, ...objections(result)].join("\n  "));
}

if (surveys.flatMap(objections).length > 0) process.exitCode = 1;
else await saveFile(packageFile("docs/scoreboard.md"), page(surveys, outputs));
