/** `npm run golden` writes golden/schema.json and golden/cases. */
import { saveFile } from "../../src/io/files/save.js";
import { packageFile } from "../../src/io/paths.js";
import { goldenFiles } from "./files.js";

const files = goldenFiles();
for (const [path, text] of files) await saveFile(packageFile("golden", path), text);
console.log(`Wrote ${files.size} files under golden/.`);
