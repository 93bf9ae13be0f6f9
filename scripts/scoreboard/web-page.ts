/** The scoreboard as one HTML file that needs no network. */
import { Marked, Renderer } from "marked";
import { html, trusted } from "../../src/io/html/html.js";
import { page } from "../../src/io/html/page.js";
import { anchorOf } from "./page.js";

const style = /* css */ `
td, th { white-space: nowrap; }
td strong { color: var(--bad); }
li a { overflow-wrap: anywhere; }
`;

const marked = new Marked({
  renderer: {
    heading({ depth, text, tokens }) {
      return `<h${depth} id="${anchorOf(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    table(token) {
      return `<div class="scroll">${Renderer.prototype.table.call(this, token)}</div>\n`;
    },
  },
});

export const asWebPage = (markdown: string): string =>
  page({
    title: "pcacheck scoreboard",
    body: html`<main>${trusted(marked.parse(markdown, { async: false }))}</main>`,
    style,
  });
