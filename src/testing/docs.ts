/**
 * Runs the samples of a page in order, in a scratch project. A block's info string says how:
 * `file=NAME` is saved, `exit=N` must exit so, `peers` needs Python, R or a compiler, `output` is
 * part of what the block before printed, and `repo` is typed in this repository. `heavy` is run by
 * `npm run scoreboard`, which alone installs its library.
 */
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { marked } from "marked";
import { expect } from "vitest";
import { python, rscript } from "../app/adapters/interpreters.js";
import { packageFile } from "../io/paths.js";
import { scratchFolder } from "./command.js";

export const pages = [
  "README.md",
  ...readdirSync(packageFile("docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

export const tokensOf = (page: string) => {
  const tokens = [];
  marked.walkTokens(marked.lexer(readFileSync(packageFile(page), "utf8")), (token) => {
    tokens.push(token);
  });
  return tokens;
};

export const samplesOf = (page: string) =>
  tokensOf(page)
    .filter(({ type }) => type === "code")
    .map(({ lang = "", text }) => {
      const [language, ...flags] = lang.split(" ");
      const settings = Object.fromEntries(flags.map((flag) => [...flag.split("="), true]));
      return { language, text, ...settings };
    });

function scratchProject() {
  const folder = scratchFolder({ "package.json": '{ "type": "module" }' });
  const modules = join(folder, "node_modules");
  mkdirSync(join(modules, ".bin"), { recursive: true });
  symlinkSync(packageFile(), join(modules, "pcacheck"));
  symlinkSync(packageFile("dist/command/main.js"), join(modules, ".bin/pcacheck"));
  for (const name of [
    "fast-check",
    "vitest",
    "ml-pca",
    "pca-js",
    "@saehrimnir",
    "decimal.js",
    ".bin/vitest",
  ]) {
    symlinkSync(packageFile("node_modules", name), join(modules, name));
  }
  cpSync(packageFile("golden/data"), folder, { recursive: true });
  return folder;
}

const INTERPRETERS = {
  sh: ["sample.sh", "bash", "-eo", "pipefail"],
  js: ["sample.mjs", process.execPath],
  ts: ["sample.mts", packageFile("node_modules/.bin/tsx")],
  python: ["sample.py", python()],
  r: ["sample.R", rscript()],
};

/** Installing and testing this repository is what CI itself does, so only the names are checked. */
function withoutRepositoryCommands(text: string) {
  const { scripts } = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  for (const [, name] of text.matchAll(/npm run (\S+)/g)) expect(scripts).toHaveProperty(name);
  return text.replace(/\bnpm (ci|test|run|install)[^&\n]*/g, "true ");
}

export async function runSamples(page: string, { peers }: { peers: boolean }) {
  const cwd = scratchProject();
  const env = { PATH: `${join(cwd, "node_modules/.bin")}:${process.env.PATH}`, NO_COLOR: "1" };
  let printed = "";
  for (const sample of samplesOf(page)) {
    if (sample.heavy || (sample.peers && !peers)) continue;
    if (sample.output) {
      for (const line of sample.text.split("\n")) expect(printed).toContain(line.replace("…", ""));
    } else if (sample.file) {
      writeFileSync(join(cwd, sample.file), `${sample.text}\n`);
    } else if (sample.language in INTERPRETERS) {
      const [file, program, ...flags] = INTERPRETERS[sample.language];
      writeFileSync(
        join(cwd, file),
        sample.repo ? withoutRepositoryCommands(sample.text) : sample.text,
      );
      const result = await execa(program, [...flags, file], { cwd, env, all: true, reject: false });
      expect(result.exitCode, `${sample.text}\n${result.all}`).toBe(Number(sample.exit ?? 0));
      printed = result.stdout;
    }
  }
}
