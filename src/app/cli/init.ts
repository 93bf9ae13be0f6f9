import { lstatSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { print } from "../../io/files/print.js";
import { checkOutputs, saveFile } from "../../io/files/save.js";

function exists(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

export function addInit(program: Command): void {
  program
    .command("init")
    .summary("write a working adapter and a CI workflow")
    .description("Write a working adapter and a GitHub Actions workflow. Nothing is overwritten.")
    .argument("<language>", "typescript, javascript, python, r, octave, matlab or cpp")
    .action(async (language: string) => {
      const { starter } = await import("../adapters/starters.js");
      const { adapter, files, commands } = starter(language);

      const taken = Object.keys(files).find(exists);
      if (taken) throw new InputError(`${taken} is already there, so nothing was written`);
      checkOutputs(Object.keys(files));
      for (const [path, contents] of Object.entries(files)) {
        await saveFile(path, contents);
        await print(`Wrote ${path}`);
      }
      await print(`\nCheck the stand-in PCA in ${adapter}, then put yours in its place:\n`);
      for (const command of commands) await print(`  ${command}`);
    });
}
