#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError, SubjectError } from "../../core/errors.js";
import { packageFile } from "../../io/paths.js";
import { printable } from "../../core/printable.js";
import { addBook } from "./book.js";
import { addCheck } from "./check.js";
import { exitCode } from "./exit-code.js";
import { addExplain } from "./explain.js";
import { addFit } from "./fit.js";
import { addInit } from "./init.js";
import { addVerify } from "./verify.js";

const program = new Command("pcacheck")
  .description("Find out whether a PCA is correct.")
  .version(JSON.parse(readFileSync(packageFile("package.json"), "utf8")).version)
  .showHelpAfterError("(add --help for usage)")
  .exitOverride();

addCheck(program);
addVerify(program);
addFit(program);
addExplain(program);
addInit(program);
addBook(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : exitCode.usage;
  } else if (error instanceof InputError || error instanceof SubjectError) {
    console.error(`pcacheck: ${printable(error.message)}`);
    process.exitCode = error instanceof InputError ? exitCode.usage : exitCode.incomplete;
  } else {
    // A fault in pcacheck itself must not look like a verdict on the subject.
    console.error(error);
    process.exitCode = exitCode.incomplete;
  }
}
