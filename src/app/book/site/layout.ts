/** What surrounds every page: the way to the contents, and to the pages before and after. */
import { html, type Content, type Html } from "../../../io/html/html.js";
import { page } from "../../../io/html/page.js";

export const BOOK_TITLE = "PCA, property by property";

export interface Leaf {
  file: string;
  title: string;
  /** Such as Chapter 3 or Appendix A. The cover has none. */
  place?: { kind: "Chapter" | "Appendix"; number: string };
  /** Links within the page, shown beside it on a wide screen. */
  outline?: { id: string; title: string }[];
  body: Content;
}

/** A page's title as a link, with its outline if asked for. */
export const listed = (leaf: Leaf, outlined: boolean): Html =>
  html`<li>
    <a href="${leaf.file}" data-number="${leaf.place?.number}">${leaf.title}</a>
    ${
      outlined &&
      html`<ul>
        ${leaf.outline?.map(({ id, title }) => html`<li><a href="${leaf.file}#${id}">${title}</a></li>`)}
      </ul>`
    }
  </li>`;

const turn = (leaf: Leaf | undefined, rel: "prev" | "next", word: string): Content =>
  leaf && html`<a href="${leaf.file}" rel="${rel}"><small>${word}</small>${leaf.title}</a>`;

const breadcrumb = ({ place }: Leaf): Content =>
  place &&
  html`<p class="label">
    <a href="index.html#contents">Contents</a> / ${place.kind} ${place.number}
  </p>`;

/** The document of `leaves[index]`. The first leaf is the cover. */
export function layout(leaves: Leaf[], index: number): string {
  const leaf = leaves[index];
  return page({
    title: index === 0 ? BOOK_TITLE : `${leaf.title} · ${BOOK_TITLE}`,
    // Classic scripts, since a page opened from a file may not load modules.
    head: html`<link rel="stylesheet" href="assets/katex.min.css" />
      <link rel="stylesheet" href="assets/book.css" />
      <script defer src="assets/runner.js"></script>
      <script defer src="assets/page.js"></script>`,
    body: html`<nav class="side" aria-label="Contents">
        <ul>
          ${leaves.map((other) => listed(other, other === leaf))}
        </ul>
      </nav>
      <main>
        ${breadcrumb(leaf)}
        <h1>${leaf.title}</h1>
        <noscript><p class="warn">The pictures and the buttons need JavaScript.</p></noscript>
        ${leaf.body}
        <nav class="turn" aria-label="Pages">
          ${turn(leaves[index - 1], "prev", "Previous")} ${turn(leaves[index + 1], "next", "Next")}
        </nav>
      </main>`,
  });
}
