/** Builds `dist`: the library file for file, the command as a quick bundle, the book's scripts. */
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { sep } from "node:path";
import { build, type BuildOptions } from "esbuild";

const forNode: BuildOptions = {
  platform: "node",
  target: "node20.19",
  format: "esm",
  logLevel: "warning",
};

const forLibrary: BuildOptions = { ...forNode, outbase: ".", outdir: "dist" };

/** Importing all of mathjs takes most of a second; the part that the laws use, bundled, does not. */
const MATHJS = "src/spec/notation/mathjs.ts";

/** Classic scripts, which the book's pages can load from a file. */
const forBook: BuildOptions = {
  outdir: "dist/book",
  bundle: true,
  minify: true,
  target: "es2023",
  logLevel: "warning",
};

const sources = ["src", "properties"]
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map(
      (file) => `${folder}/${file.replaceAll(sep, "/")}`,
    ),
  )
  .filter((file) => file.endsWith(".ts") && !/\.(test|d)\.ts$|\/(testing|templates)\//.test(file));

rmSync("dist/command", { recursive: true, force: true });

await Promise.all([
  build({ ...forLibrary, entryPoints: sources.filter((file) => file !== MATHJS), sourcemap: true }),
  build({ ...forLibrary, entryPoints: [MATHJS], bundle: true, external: ["decimal.js"] }),
  build({
    ...forNode,
    entryPoints: ["src/app/cli/main.ts"],
    outdir: "dist/command",
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    mainFields: ["module", "main"],
    external: ["tsx"],
    define: { __filename: "import.meta.filename" },
    // Bundled CommonJS packages still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
  build({ ...forBook, entryPoints: ["src/app/book/browser/page.ts"] }),
  build({
    ...forBook,
    entryPoints: ["src/app/book/browser/runner.ts"],
    // The page makes a worker out of this function's text.
    banner: { js: "function pcacheckRunner() {" },
    footer: { js: "}" },
  }),
]);

chmodSync("dist/command/main.js", 0o755);
