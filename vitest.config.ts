import { dirname, join, relative, resolve } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const root = import.meta.dirname;

/**
 * c8 can only count code that Node itself loads. For coverage, every import of a source file
 * becomes an import of its compiled twin in `dist`, which vitest then leaves alone.
 */
const compiledSources: Plugin = {
  name: "compiled-sources",
  enforce: "pre",
  resolveId(specifier, importer) {
    if (!importer || !/^\..*\.js$/.test(specifier)) return;
    const path = relative(root, resolve(dirname(importer), specifier));
    if (/^(src\/(?!testing\/)|properties\/)/.test(path)) return join(root, "dist", path);
  },
};

export default defineConfig(({ mode }) => {
  const coverage = mode === "coverage";
  const project = (name: string, include: string, exclude: string[] = []) => ({
    plugins: coverage ? [compiledSources] : [],
    test: {
      name,
      include: [`{src,properties,scripts,docs}/**/${include}`],
      exclude,
      pool: "threads" as const,
      maxWorkers: "100%",
      isolate: false,
      testTimeout: 300_000,
      hookTimeout: 300_000,
      server: { deps: { external: [/\/dist\//] } },
      // A bundle drops dead code, which c8 would then count as covered.
      env: { COMMAND: join(root, coverage ? "dist/src/app/cli/main.js" : "dist/command/main.js") },
    },
  });
  return {
    test: {
      projects: [
        project("node", "*.test.ts", ["**/*.{peers,browser}.test.ts"]),
        project("peers", "*.peers.test.ts"),
        project("browser", "*.browser.test.ts"),
      ],
    },
  };
});
