import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { families } from "../src/app/api/families.js";
import { laws } from "../properties/laws/index.js";
import { DIAGNOSES } from "../src/core/diagnoses.js";
import { packageFile } from "../src/io/paths.js";
import { pages, runSamples, tokensOf } from "../src/testing/docs.js";

describe.each(pages)("%s", (page) => {
  test("has samples that run as shown", () => runSamples(page, { peers: false }));

  test("links only to files that exist", () => {
    const files = tokensOf(page)
      .filter(({ type, href }) => ["link", "image"].includes(type) && !/^(https?:|#)/.test(href))
      .map(({ href }) => packageFile(dirname(page), href.split("#")[0]));
    expect(files.filter((file) => !existsSync(file))).toEqual([]);
  });
});

test.each([
  ["docs/laws.md", [...laws, ...families]],
  ["docs/checking.md", DIAGNOSES.map((id) => ({ id }))],
])("%s names every id", (page, items) => {
  const named = tokensOf(page).flatMap(({ type, text }) => (type === "codespan" ? text : []));
  expect(items.map(({ id }) => id).filter((id) => !named.includes(id))).toEqual([]);
});
