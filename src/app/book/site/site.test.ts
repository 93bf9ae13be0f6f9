import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseHTML } from "linkedom";
import { beforeAll, expect, test } from "vitest";
import { contents, sourceOf, statements } from "../../../../properties/contents.js";
import { pictures } from "../pictures/index.js";
import { site } from "./site.js";
import { formula } from "./typeset.js";

let files;
const pages = new Map();
const all = (selector) =>
  [...pages.values()].flatMap((page) => [...page.querySelectorAll(selector)]);

beforeAll(async () => {
  files = await site(contents);
  for (const [name, text] of files)
    if (name.endsWith(".html")) pages.set(name, parseHTML(text).document);
});

test("turning the pages from the cover gives every entry in reading order", () => {
  const read = [];
  for (let name = "index.html"; name; name = pages.get(name).querySelector("[rel=next]")?.href) {
    read.push(...pages.get(name).querySelectorAll(".entry"));
  }
  expect(read.map(({ id }) => id)).toEqual(statements.map(({ id }) => id));
});

test("each entry has its words, its formula, its whole source and its faults", async () => {
  for (const [i, section] of all(".entry").entries()) {
    const { statement, why, catches = [] } = statements[i];
    expect(section.querySelector(".statement").textContent).toContain(statement);
    expect(section.textContent).toContain(why);
    expect(section.querySelector(".formula .katex")).not.toBeNull();
    expect(section.querySelector("pre").textContent).toBe(
      readFileSync(sourceOf(statements[i]), "utf8"),
    );
    const offered = [...section.querySelectorAll("optgroup option")].map(({ value }) => value);
    expect(offered).toEqual(catches);
  }
});

test("every link, script, stylesheet and font is in the book", () => {
  for (const [name, page] of pages) {
    for (const element of page.querySelectorAll("[href], [src]")) {
      const [file, id] = (element.getAttribute("href") ?? element.getAttribute("src")).split("#");
      if (file === "data:,") continue;
      expect(files.has(file || name), `${file} from ${name}`).toBe(true);
      if (id)
        expect(pages.get(file || name).getElementById(id), `#${id} from ${name}`).not.toBeNull();
    }
  }
  const fonts = String(files.get("assets/katex.min.css")).match(/fonts\/[\w-]+\.woff2/g);
  expect(fonts.filter((font) => !files.has(`assets/${font}`))).toEqual([]);
});

test("no lesson or picture is left without a chapter, and no TeX is left as text", () => {
  const lessons = readdirSync("src/app/book/lessons").map((file) => basename(file, ".md"));
  expect(["cover", ...contents.map(({ id }) => id)]).toEqual(expect.arrayContaining(lessons));
  expect(all(".picture")).toHaveLength(pictures.length);
  expect(all("p, li").filter(({ textContent }) => textContent.includes("$"))).toEqual([]);
});

test("the whole reference can be read", () => {
  const listings = [...pages.get("code-reference.html").querySelectorAll("pre")];
  const sources = readdirSync("src/math/reference").filter((file) => !file.includes(".test."));
  expect(listings.map(({ textContent }) => textContent).sort()).toEqual(
    sources.map((file) => readFileSync(`src/math/reference/${file}`, "utf8")).sort(),
  );
});

test("a new chapter needs nothing in the book, and its words stay text", async () => {
  const words = "<i>x</i> & y";
  const entry = { ...statements[0], title: words, statement: words, why: words };
  const book = await site([{ id: "new", title: words, introduction: words, statements: [entry] }]);
  const { document } = parseHTML(book.get("new.html"));
  expect(document.querySelector(".statement").textContent).toContain(words);
  expect(document.querySelector("i")).toBeNull();
});

test.each([
  [String.raw`a = b, \qquad c = d`, 2],
  [String.raw`\frac{a \qquad b}{c} \qquad d`, 2],
  [String.raw`\left( a \qquad b \right)`, 1],
  [String.raw`\begin{matrix} a \qquad b \end{matrix}`, 1],
])("%s may wrap as %i equations", (tex, count) => {
  expect(String(formula(tex)).match(/class="katex"/g)).toHaveLength(count);
});
