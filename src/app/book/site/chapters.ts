/** The cover and the chapters. The lessons are prose; the rest comes from the statements. */
import { existsSync, readFileSync } from "node:fs";
import type { Chapter } from "../../../../properties/contents.js";
import { html, type Content } from "../../../io/html/html.js";
import { packageFile } from "../../../io/paths.js";
import { pictures } from "../pictures/index.js";
import { entrySection, type LinkTo } from "./entry.js";
import { figure } from "./figure.js";
import { BOOK_TITLE, listed, type Leaf } from "./layout.js";
import { prose } from "./typeset.js";

const fileOf = (chapter: Chapter): string => `${chapter.id}.html`;

function lesson(name: string): Content {
  const path = packageFile("src/app/book/lessons", `${name}.md`);
  return existsSync(path) && prose(readFileSync(path, "utf8"));
}

const linksWithin =
  (contents: Chapter[]): LinkTo =>
  (id) =>
    html`${contents.map((chapter) =>
      chapter.statements
        .filter((entry) => entry.id === id)
        .map(({ title }) => html`<a href="${fileOf(chapter)}#${id}">${title}</a>`),
    )}`;

export async function chapterLeaf(
  chapter: Chapter,
  index: number,
  contents: Chapter[],
): Promise<Leaf> {
  const shown = pictures.filter((picture) => picture.chapter === chapter.id);
  const sections = await Promise.all(
    chapter.statements.map((entry, i) =>
      entrySection(entry, `${index + 1}.${i + 1}`, linksWithin(contents)),
    ),
  );
  return {
    file: fileOf(chapter),
    title: chapter.title,
    place: { kind: "Chapter", number: String(index + 1) },
    outline: [
      ...shown.map(({ id, title }) => ({ id: `picture-${id}`, title: `Picture: ${title}` })),
      ...chapter.statements.map(({ id, kind, title }) => ({
        id,
        title: kind === "myth" ? `Myth: ${title}` : title,
      })),
    ],
    body: html`${lesson(chapter.id)} ${shown.map(figure)}
      <h2>The properties</h2>
      <p>${chapter.introduction}</p>
      ${sections}`,
  };
}

export const coverLeaf = (leaves: Leaf[]): Leaf => ({
  file: "index.html",
  title: BOOK_TITLE,
  body: html`${lesson("cover")}
    <h2 id="contents">Contents</h2>
    <ul class="contents">
      ${leaves.map((leaf) => listed(leaf, leaf.place?.kind === "Chapter"))}
    </ul>`,
});
