/** What `pcacheck init` writes: an adapter around a stand-in PCA, and a workflow that checks it. */
import { readFileSync } from "node:fs";
import { InputError } from "../../core/errors.js";
import { packageFile } from "../../io/paths.js";

interface Language {
  aliases?: string[];
  file: string;
  /** The adapter's text, where it is not the template of the same name. */
  source?(): string;
  /** What the adapter needs besides Node, as workflow steps. */
  setup?: string[];
  compile?: string;
  /** What follows `pcacheck check`. */
  subject: string;
}

const template = (file: string): string =>
  readFileSync(packageFile("src/app/adapters/templates", file), "utf8");

/** The TypeScript template keeps to these few annotations, so that it serves JavaScript too. */
const withoutTypes = (source: string): string =>
  source.replace(/^import type .*\n|: number(\[\])*| satisfies Subject/gm, "");

const languages: Record<string, Language> = {
  typescript: { aliases: ["ts"], file: "pca-adapter.ts", subject: "./pca-adapter.ts" },
  javascript: {
    aliases: ["js", "node"],
    file: "pca-adapter.mjs",
    source: () => withoutTypes(template("pca-adapter.ts")),
    subject: "./pca-adapter.mjs",
  },
  python: {
    aliases: ["py"],
    file: "pca_adapter.py",
    setup: [
      'uses: actions/setup-python@v5\n        with: { python-version: "3.12" }',
      "run: pip install numpy",
    ],
    subject: "-- python3 pca_adapter.py",
  },
  r: {
    file: "pca_adapter.R",
    setup: ["run: sudo apt-get update && sudo apt-get install --yes r-cran-jsonlite"],
    subject: "-- Rscript pca_adapter.R",
  },
  octave: {
    file: "pca_adapter.m",
    setup: [
      "run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends octave",
    ],
    subject: "-- octave-cli --quiet --eval pca_adapter",
  },
  matlab: {
    file: "pca_adapter.m",
    setup: ["uses: matlab-actions/setup-matlab@v2"],
    subject: "-- matlab -batch pca_adapter",
  },
  cpp: {
    aliases: ["c++"],
    file: "pca_adapter.cpp",
    compile: "c++ -O2 -std=c++17 -o pca_adapter pca_adapter.cpp",
    subject: "-- ./pca_adapter",
  },
};

const workflow = (steps: string[]): string => `name: pcacheck
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      # Installs pcacheck, which package.json must list among its devDependencies.
      - run: npm ci
${steps.map((step) => `      - ${step}\n`).join("")}`;

export interface Starter {
  adapter: string;
  /** Contents by path. */
  files: Record<string, string>;
  /** Shell commands that check the adapter. */
  commands: string[];
}

export function starter(asked: string): Starter {
  const found = Object.entries(languages).find(([name, { aliases = [] }]) =>
    [name, ...aliases].includes(asked.toLowerCase()),
  );
  if (!found) {
    throw new InputError(
      `there is no template for ${asked}; choose from ${Object.keys(languages).join(", ")}. ` +
        `Any other language can speak the protocol: see ${packageFile("docs/protocol.md")}`,
    );
  }
  const [name, { file, source, setup = [], compile, subject }] = found;
  const commands = [...(compile ? [compile] : []), `npx pcacheck check ${subject}`];
  const steps = [...setup, ...commands.map((command) => `run: ${command}`)];
  return {
    adapter: file,
    files: {
      [file]: source?.() ?? template(file),
      [`.github/workflows/pcacheck-${name}.yml`]: workflow(steps),
    },
    commands,
  };
}
