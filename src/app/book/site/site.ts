import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Chapter } from "../../../../properties/contents.js";
import { packageFile } from "../../../io/paths.js";
import type { Files } from "../folder.js";
import { appendixLeaves } from "./appendices.js";
import { chapterLeaf, coverLeaf } from "./chapters.js";
import { layout } from "./layout.js";

/** Where each asset comes from. Of KaTeX's three font formats, browsers take the first. */
function assets(): Record<string, string> {
  const katex = dirname(createRequire(import.meta.url).resolve("katex/dist/katex.min.css"));
  const fonts = readdirSync(join(katex, "fonts")).filter((font) => font.endsWith(".woff2"));
  return {
    "book.css": packageFile("src/app/book/site/book.css"),
    "page.js": packageFile("dist/book/page.js"),
    "runner.js": packageFile("dist/book/runner.js"),
    "katex.min.css": join(katex, "katex.min.css"),
    "katex-license.txt": join(katex, "../LICENSE"),
    ...Object.fromEntries(fonts.map((font) => [`fonts/${font}`, join(katex, "fonts", font)])),
  };
}

/** Every file of the book. The same contents give the same bytes. */
export async function site(contents: Chapter[]): Promise<Files> {
  const chapters = await Promise.all(contents.map(chapterLeaf));
  const inside = [...chapters, ...appendixLeaves()];
  const leaves = [coverLeaf(inside), ...inside];

  const files: Files = new Map(leaves.map(({ file }, i) => [file, layout(leaves, i)]));
  for (const [name, path] of Object.entries(assets()))
    files.set(`assets/${name}`, readFileSync(path));
  return files;
}
