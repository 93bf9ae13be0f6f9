/** Writing files so that nothing is lost: neither what was there, nor the end of what is written. */
import { accessSync, constants, existsSync, fstatSync } from "node:fs";
import { readlinkSync, realpathSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { InputError, messageOf } from "../../core/errors.js";
import { inChunks, type Text } from "../text/chunks.js";

export const cannotWrite = (path: string, error: unknown): InputError =>
  new InputError(`cannot write ${path || '""'}: ${messageOf(error)}`);

/** Writes the whole file or leaves it as it was. */
export async function saveFile(path: string, contents: Text | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  checkWritable(path);
  // The library's own write stops short on a full disk and says nothing, so it is given nothing
  // to write. It still makes the temporary file, flushes it, and renames or removes it.
  const tmpfileCreated = (temporary: string): Promise<void> =>
    writeFile(temporary, Buffer.isBuffer(contents) ? contents : inChunks(contents));
  try {
    const target = realPath(path);
    await mkdir(dirname(target), { recursive: true });
    await writeFileAtomic(target, "", { tmpfileCreated });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Runs `update` while no other pcacheck updates the file, which need not exist yet. */
export async function whileLocked<T>(path: string, update: () => Promise<T>): Promise<T> {
  const { default: lockfile } = await import("proper-lockfile");
  // The wait outlasts a lock that a killed process left behind.
  const patience = { stale: 5000, retries: { retries: 80, factor: 1, minTimeout: 100 } };
  const target = realPath(path);
  const release = await mkdir(dirname(target), { recursive: true })
    .then(() => lockfile.lock(target, { ...patience, realpath: false }))
    .catch((error) => Promise.reject(cannotWrite(path, error)));
  return update().finally(release);
}

/** As many as the system itself follows. */
const MOST_LINKS = 40;

/** Without symbolic links, also for a file that is yet to be made. */
function realPath(path: string, links: number = 0): string {
  if (existsSync(path)) return realpathSync(path);
  const place = join(realPath(dirname(resolve(path)), links), basename(path));
  const target = links < MOST_LINKS && linkTarget(place);
  return target ? realPath(resolve(dirname(place), target), links + 1) : place;
}

/** Undefined for anything but a link. A word of a subject's command need not even be a path. */
function linkTarget(path: string): string | undefined {
  try {
    return readlinkSync(path);
  } catch {
    return undefined;
  }
}

/** Throws if a file cannot be put there, or would replace a folder, a device or a read-only file. */
function checkWritable(path: string): void {
  try {
    if (/^$|^--|[\\/]$/.test(path)) throw new Error("a file name is needed");
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) throw new Error("it is not a regular file");
    // The system lets root write anything, so the permissions are read as well.
    if (existing && (existing.mode & 0o222) === 0) throw new Error("it is read-only");
    if (existing) accessSync(path, constants.W_OK);
    let folder = dirname(resolve(path));
    while (!existsSync(folder)) folder = dirname(folder);
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

const [STDIN, STDOUT] = [0, 1];

/** The same for every name, link and descriptor of one file. */
function identity(file: string | number): string {
  if (typeof file === "string" && !existsSync(file)) return realPath(file);
  const { dev, ino } =
    typeof file === "string" ? statSync(file, { bigint: true }) : fstatSync(file, { bigint: true });
  return `${dev}:${ino}`;
}

/** A subject may import any of these, and no output is one. */
const PROGRAM = /\.([cm]?[jt]sx?|py|r|jl|m|[ch](pp)?|cc|rs|go|java|scala|sh)$/i;

type Paths = (string | undefined)[];

/**
 * Refuses, before any work, outputs that cannot be written or would replace each other, the file
 * that standard output goes to, or an input. The input "-" is standard input.
 */
export function checkOutputs(outputs: Paths, inputs: Paths = []): void {
  const read = inputs.flatMap<string | number>((path) => (path === "-" ? STDIN : (path ?? [])));
  const taken = new Set(read.map(identity));
  if (fstatSync(STDOUT).isFile() && taken.has(identity(STDOUT))) {
    throw cannotWrite("standard output", "it goes to a file that this command reads");
  }
  taken.add(identity(STDOUT));
  for (const path of outputs.filter((path) => path !== undefined)) {
    checkWritable(path);
    if (taken.has(identity(path))) {
      throw cannotWrite(path, "this command already reads or writes that file");
    }
    if (PROGRAM.test(path) && existsSync(path)) throw cannotWrite(path, "it is a program's source");
    taken.add(identity(path));
  }
}
