#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError, isSystemError, SubjectError } from "../../core/errors.js";
import { print } from "../../io/files/print.js";
import { packageFile } from "../../io/paths.js";
import { printable } from "../../core/printable.js";
import { addBook } from "./book.js";
import { addCheck } from "./check.js";
import { exitCode } from "./exit-code.js";
import { addExplain } from "./explain.js";
import { addFit } from "./fit.js";
import { addInit } from "./init.js";
import { addVerify } from "./verify.js";

// A write past `ulimit -f` must fail like any other. Libraries that clean up on signals would
// otherwise let this one end the process.
process.on("SIGXFSZ", () => {});

/** The help or the version, kept so that it is printed as all else is. */
let help = "";

const program = new Command("pcacheck")
  .description("Find out whether a PCA is correct.")
  .version(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version)
  .showHelpAfterError("(add --help for usage)")
  .configureOutput({ writeOut: (text) => (help += text) })
  .exitOverride();

addCheck(program);
addVerify(program);
addFit(program);
addExplain(program);
addInit(program);
addBook(program);

try {
  await program.parseAsync().catch(async (error) => {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) await print(help.trimEnd());
    else process.exitCode = exitCode.usage;
  });
} catch (error) {
  if (error instanceof InputError || error instanceof SubjectError || isSystemError(error)) {
    console.error(`pcacheck: ${printable(error.message).replaceAll("\n", "\\n")}`);
    process.exitCode = error instanceof SubjectError ? exitCode.incomplete : exitCode.usage;
  } else {
    // A fault in pcacheck itself must not look like a verdict on the subject.
    console.error(error);
    process.exitCode = exitCode.incomplete;
  }
}
