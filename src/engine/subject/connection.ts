import type { Declared, Request } from "../../core/contract.js";
import type { Outcome } from "../../core/outcome.js";
import type { Script } from "../../core/script.js";

/** A running subject, whether a process or an object. It takes one request at a time. */
export interface Connection {
  readonly description: Declared;
  /** The subject itself is handed large tables as files. */
  readonly readsFiles?: boolean;
  /** Where its adapter found out by itself what the library offers: the fields that it found. */
  readonly found?: string[];
  /** The manual says what it offers, so no report need. */
  readonly isBuiltIn?: boolean;
  /** How it answers a request, as source. Only pcacheck's own adapters can say. */
  scriptFor?(request: Request): Promise<Script | undefined>;
  /**
   * Sends the request before it returns, so that the caller can work while the subject does.
   * After a hang or a crash the subject is started again. A broken protocol is a `SubjectError`,
   * and so is an interruption.
   */
  fit(request: Request, timeoutSeconds: number): Promise<Outcome>;
  /** Forgets all earlier calls. A lone object in this process cannot. */
  restart(): Promise<void>;
  close(): Promise<void>;
}
