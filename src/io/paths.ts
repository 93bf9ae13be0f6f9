import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const root = dirname(createRequire(import.meta.url).resolve("pcacheck/package.json"));

/** A file of this package, found alike from the sources, the library and the bundled command. */
export const packageFile = (...parts: string[]): string => join(root, ...parts);
