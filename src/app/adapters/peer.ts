import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { SubjectError } from "../../core/errors.js";

/** Loads a library under test from the user's project, so that it is their version that is judged. */
export function loadPeer<Library>(name: string): { library: Library; version: string } {
  const require = createRequire(resolve("package.json"));
  // A package's `exports` may hide its package.json from `require`, but not from its path.
  const manifest = (require.resolve.paths(name) ?? [])
    .map((folder) => join(folder, name, "package.json"))
    .find((file) => existsSync(file));
  if (!manifest) {
    throw new SubjectError(`${name} is not installed in this project. Run: npm install -D ${name}`);
  }
  return { library: require(name), version: require(manifest).version };
}
