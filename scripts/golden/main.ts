/** `npm run golden` writes the schemas and the cases under golden/. */
import { saveFile } from "../../src/io/files/save.js";
import { packageFile } from "../../src/io/paths.js";
import { goldenFiles } from "./files.js";

const files = goldenFiles();
for (const [path, text] of files) await saveFile(packageFile("golden", path), text);
console.log(`Wrote ${files.size} files under golden/.`);
