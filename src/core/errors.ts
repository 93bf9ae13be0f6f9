/** Wrong usage or unreadable input. The message names the cause; the command exits 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** The subject did not start, broke the protocol or was interrupted, so it has no verdict; exit 3. */
export class SubjectError extends Error {
  override name = "SubjectError";

  /** @param log the tail of what the subject printed */
  constructor(
    message: string,
    readonly log: string = "",
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The system refused a call, as for a path that is not there. That is no fault of pcacheck's. */
export const isSystemError = (error: unknown): error is Error =>
  error instanceof Error && "syscall" in error;
