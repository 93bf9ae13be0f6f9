import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { InputError } from "../../core/errors.js";
import { print } from "../../io/files/print.js";

export function addBook(program: Command): void {
  program
    .command("book")
    .summary("write the theory as a site that works offline")
    .description("Write every law, theorem and myth as a book whose properties run in the browser.")
    .argument("<dir>", "the folder to write it in; other files there are left alone")
    .action(async (folder: string) => {
      if (folder === "") throw new InputError("the name of the folder is empty");
      const { contents } = await import("../../../properties/contents.js");
      const { saveBook } = await import("../book/folder.js");
      const { site } = await import("../book/site/site.js");
      await saveBook(folder, await site(contents));
      await print(`Wrote the book. Open ${pathToFileURL(join(folder, "index.html"))}`);
    });
}
