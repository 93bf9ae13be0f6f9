/** A real library, as far as making and judging mutants of it goes. */
import type { Options } from "execa";

/** One small change to a source file. Offsets are in UTF-16 units. */
export interface Edit {
  file: string;
  start: number;
  end: number;
  replacement: string;
}

/** Where a command finds a changed copy of the library. */
export type Place = Pick<Options, "cwd" | "env">;

/** What some calls of the library's public functions return, by the name of the call. */
export interface Probed {
  /** Those that a request can ask for, and a reply can carry. */
  inside: Record<string, unknown>;
  outside: Record<string, unknown>;
}

export interface MutatedLibrary {
  name: string;
  /** The built-in subjects that call it. */
  subjects: string[];
  /** Every change that the operators make. */
  edits(): Promise<Edit[]>;
  /** Makes `folder` hold the library, with one file replaced or with none. */
  plant(folder: string, changed?: { file: string; source: string }): Place;
  /** The command that prints its Probed as JSON. It shares nothing with pcacheck. */
  probe: string[];
  /** The command that runs its own tests, if they are installed with it. */
  ownTests?: string[];
}
