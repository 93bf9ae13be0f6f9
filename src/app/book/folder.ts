/** Puts the book in a folder that may hold other things, and harms none of them. */
import { createHash } from "node:crypto";
import { lstatSync, readFileSync, rmSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import * as z from "zod";
import { InputError } from "../../core/errors.js";
import { cannotWrite, checkOutputs, saveFile } from "../../io/files/save.js";

/** Contents by path within the book, with forward slashes. */
export type Files = Map<string, string | Buffer>;

/** Lists the book's files with their SHA-256, so that the next edition knows what it may replace. */
export const MANIFEST = "pcacheck-book.json";

const inside = z.string().refine((path) => !isAbsolute(path) && !path.includes(".."));
const manifest = z.object({ schemaVersion: z.literal(1), files: z.record(inside, z.string()) });

const hash = (contents: string | Buffer): string =>
  createHash("sha256").update(contents).digest("hex");

/** The hash of the file at `path`; null if something else is there, undefined if nothing is. */
function hashAt(path: string): string | null | undefined {
  try {
    const found = lstatSync(path, { throwIfNoEntry: false });
    return found && (found.isFile() ? hash(readFileSync(path)) : null);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function earlierEdition(folder: string): Record<string, string> {
  const path = join(folder, MANIFEST);
  if (hashAt(path) === undefined) return {};
  try {
    return manifest.parse(JSON.parse(readFileSync(path, "utf8"))).files;
  } catch {
    throw new InputError(`${path} is not the list of a book's files; choose another folder`);
  }
}

/**
 * Replaces or removes a file only if an earlier edition wrote it and nobody has changed it since.
 * If any other file is in the way, nothing is written.
 */
export async function saveBook(folder: string, files: Files): Promise<void> {
  const earlier = earlierEdition(folder);
  const hashes = Object.fromEntries([...files].map(([name, contents]) => [name, hash(contents)]));
  const changes = [...files]
    .map(([name, contents]) => ({ name, contents, found: hashAt(join(folder, name)) }))
    .filter(({ name, found }) => found !== hashes[name]);

  const inTheWay = changes.filter(
    ({ name, found }) => found !== undefined && found !== earlier[name],
  );
  if (inTheWay.length > 0) {
    const paths = inTheWay.map(({ name }) => join(folder, name)).join(", ");
    throw new InputError(
      `the book would overwrite ${paths}, which it did not write or which changed since; ` +
        "move that away or choose another folder",
    );
  }

  checkOutputs([...changes.map(({ name }) => name), MANIFEST].map((name) => join(folder, name)));
  for (const { name, contents } of changes) await saveFile(join(folder, name), contents);
  for (const [name, written] of Object.entries(earlier)) {
    if (!files.has(name) && hashAt(join(folder, name)) === written) rmSync(join(folder, name));
  }
  await saveFile(
    join(folder, MANIFEST),
    JSON.stringify({ schemaVersion: 1, files: hashes }, null, 2),
  );
}
