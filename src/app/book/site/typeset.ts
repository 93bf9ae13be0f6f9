/** Mathematics, prose and code become markup here, once, when the book is written. */
import { readFileSync } from "node:fs";
import hljs from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import katex from "katex";
import { Marked } from "marked";
import markedKatex from "marked-katex-extension";
import { html, trusted, type Html } from "../../../io/html/html.js";
import { packageFile } from "../../../io/paths.js";

hljs.registerLanguage("typescript", typescript);

const markdown = new Marked(markedKatex({ nonStandard: true }));

/** Splits at each `\qquad` that is outside all braces, `\left…\right` pairs and environments. */
function equationsOf(tex: string): string[] {
  const count = (text: string, pattern: RegExp): number => text.split(pattern).length;
  const isOpen = (text: string): boolean =>
    count(text, /\{|\\left\b|\\begin/) > count(text, /\}|\\right\b|\\end/);
  const equations: string[] = [];
  for (const part of tex.split("\\qquad")) {
    equations.push(isOpen(equations.at(-1) ?? "") ? `${equations.pop()}\\qquad${part}` : part);
  }
  return equations;
}

/** A display cannot wrap on a phone, so each equation is set inline, in the style of a display. */
export function formula(tex: string): Html {
  const parts = equationsOf(tex).map((part) => katex.renderToString(`\\displaystyle ${part}`));
  return html`<div class="formula">${parts.map(trusted)}</div>`;
}

/** The project's own Markdown, with `$TeX$`. */
export const prose = (text: string): Html => trusted(markdown.parse(text, { async: false }));

/** A file of this package, whole and highlighted. */
export function listing(path: string): Html {
  const { value } = hljs.highlight(readFileSync(packageFile(path), "utf8"), {
    language: "typescript",
  });
  return html`<pre tabindex="0"><code>${trusted(value)}</code></pre>`;
}
