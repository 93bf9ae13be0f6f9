import { accessSync, constants, existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError, messageOf } from "../../core/errors.js";

/** Writes the whole file or leaves it as it was. */
export function saveFile(path: string, contents: string | Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, contents);
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${messageOf(error)}`);
  }
}

/** Throws if `saveFile` would fail, or would put a file in the place of a folder or a device. */
function checkWritable(path: string): void {
  try {
    if (/^$|^--|[\\/]$/.test(path)) throw new Error("a file name is needed");
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error("it is not a regular file");
    let folder = dirname(resolve(path));
    while (!existsSync(folder)) folder = dirname(folder);
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new InputError(`cannot write ${path || '""'}: ${messageOf(error)}`);
  }
}

type Paths = (string | undefined)[];

/** Refuses, before any work, outputs that cannot be written or would replace an input or each other. */
export function checkOutputs(outputs: Paths, inputs: Paths): void {
  const identity = (path: string): string =>
    existsSync(path) ? realpathSync(path) : resolve(path);
  const taken = new Set(inputs.filter((path) => path !== undefined).map(identity));
  for (const path of outputs.filter((path) => path !== undefined)) {
    checkWritable(path);
    if (taken.has(identity(path))) {
      throw new InputError(`cannot write ${path}: this command already reads or writes that file`);
    }
    taken.add(identity(path));
  }
}
