/** `npm run scoreboard` checks every real library, and writes docs/scoreboard.md and docs/scoreboard.html. */
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { saveFile } from "../../src/io/files/save.js";
import { packageFile } from "../../src/io/paths.js";
import type { Defect } from "./defect.js";
import { asWebPage } from "./web-page.js";
import { builtInLibraries, heavyLibraries, install } from "./libraries.js";
import { scoreboard } from "./page.js";
import { defects, objections, reproduce, survey } from "./survey.js";

await install();

const outputs = new Map<Defect, string>();
for (const defect of defects) outputs.set(defect, await reproduce(defect));

const surveys = await pLimit(availableParallelism()).map(
  [...heavyLibraries, ...builtInLibraries],
  async (library) => {
    const result = await survey(library);
    const { verdict, cases } = result.report;
    console.log(
      [`${library.name} ${verdict} on ${cases} inputs`, ...objections(result).slice(0, 10)].join(
        "\n  ",
      ),
    );
    return result;
  },
);

if (surveys.flatMap(objections).length > 0) process.exitCode = 1;
else {
  const markdown = scoreboard(surveys, outputs);
  await saveFile(packageFile("docs/scoreboard.md"), markdown);
  await saveFile(packageFile("docs/scoreboard.html"), asWebPage(markdown));
}
