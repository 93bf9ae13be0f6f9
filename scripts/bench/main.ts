/** `npm run bench [-- SUITE...]` prints one Markdown table. Each suite is a file in `suites/`. */
import { readdirSync } from "node:fs";

const folder = new URL("suites/", import.meta.url);
const everySuite = readdirSync(folder)
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -3));
const asked = process.argv.slice(2);

console.log("| work | pcacheck, ms | yardstick | its ms | its time ÷ ours | target |");
console.log("| --- | --: | --- | --: | --: | --- |");
for (const name of asked.length > 0 ? asked : everySuite) {
  const suite: { races(): Promise<void> } = await import(`${folder.href}${name}.ts`);
  await suite.races();
}
