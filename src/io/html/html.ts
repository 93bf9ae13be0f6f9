import { html as escaping, raw } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

/** Markup that is safe to embed as it stands. `String(markup)` gives its text. */
export type Html = HtmlEscapedString;

/** What a template may hold. Strings are escaped, lists joined, and the empty values left out. */
export type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A template whose values stay text, between tags and in quoted attributes alike. */
export const html = (strings: TemplateStringsArray, ...values: Content[]): Html =>
  // Only a promise among the values makes the result a promise, and `Content` admits none.
  escaping(strings, ...values) as Html;

/** Vouches for markup that this project or a library has rendered. Never for foreign text. */
export const trusted = (markup: string): Html => raw(markup);

/** One item of a `<dl>`. */
export const definition = (term: Content, meaning: Content): Html =>
  html`<dt>${term}</dt>
    <dd>${meaning}</dd>`;

export const tableRow = (cells: Content[]): Html =>
  html`<tr>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
