import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../testing/command.js";
import { MANIFEST, saveBook } from "./folder.js";

const edition = (files) => new Map(Object.entries(files));
const read = (...path) => readFileSync(join(...path), "utf8");

test("a new edition replaces the old one and leaves other files alone", async () => {
  const folder = scratchFolder({ "notes.txt": "mine" });
  await saveBook(
    folder,
    edition({ "index.html": "1", "assets/old.js": "1", "annotated.html": "1" }),
  );
  writeFileSync(join(folder, "annotated.html"), "with my notes");
  await saveBook(folder, edition({ "index.html": "2" }));

  expect(read(folder, "index.html")).toBe("2");
  expect(existsSync(join(folder, "assets/old.js"))).toBe(false);
  expect(read(folder, "notes.txt")).toBe("mine");
  expect(read(folder, "annotated.html")).toBe("with my notes");
});

test.each([
  ["a file", (path) => writeFileSync(path, "mine")],
  ["a folder", (path) => mkdirSync(path)],
  ["a link", (path) => symlinkSync("elsewhere", path)],
])("%s in the way is named, and nothing is written", async (_, make) => {
  const folder = scratchFolder();
  make(join(folder, "index.html"));
  await expect(saveBook(folder, edition({ "first.html": "1", "index.html": "1" }))).rejects.toThrow(
    /overwrite .*index\.html/,
  );
  expect(readdirSync(folder)).toEqual(["index.html"]);
});

test("a page that was edited since is not replaced", async () => {
  const folder = scratchFolder();
  await saveBook(folder, edition({ "index.html": "1" }));
  writeFileSync(join(folder, "index.html"), "edited");
  await expect(saveBook(folder, edition({ "index.html": "2" }))).rejects.toThrow(/changed since/);
  expect(read(folder, "index.html")).toBe("edited");
});

test("a book that was cut short before its list was written can be finished", async () => {
  const folder = scratchFolder({ "index.html": "1" });
  await saveBook(folder, edition({ "index.html": "1", "rest.html": "2" }));
  expect(read(folder, "rest.html")).toBe("2");
});

test.each([
  "not JSON",
  '{"schemaVersion":2,"files":{}}',
  '{"schemaVersion":1,"files":{"../x":""}}',
])("the list %s is refused and kept", async (text) => {
  const folder = scratchFolder({ [MANIFEST]: text });
  await expect(saveBook(folder, edition({ "index.html": "1" }))).rejects.toThrow(/not the list/);
  expect(read(folder, MANIFEST)).toBe(text);
});

test("a file is no folder", async () => {
  const folder = scratchFolder({ taken: "mine" });
  await expect(saveBook(join(folder, "taken"), edition({ "index.html": "1" }))).rejects.toThrow(
    /not a directory/,
  );
  expect(read(folder, "taken")).toBe("mine");
});
