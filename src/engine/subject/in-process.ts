import { callSubject, describe, type AnySubject } from "./call.js";
import type { Connection } from "./connection.js";
import { declare } from "./description.js";
import { stopIfAborted, TIMED_OUT, within } from "./patience.js";

/** A synchronous `fit` never lets the event loop turn, so it is given a turn this often. */
const TURN_MS = 100;

/** Runs an object where it is, in Node or a browser. An endless loop cannot be stopped here. */
export function connectObject(
  given: AnySubject | (() => AnySubject),
  signal?: AbortSignal,
): Connection {
  const make = typeof given === "function" ? given : () => given;
  let subject = make();
  let lastTurn = performance.now();
  return {
    description: declare(describe(subject)),
    async fit(request, timeoutSeconds) {
      const answer = await within(timeoutSeconds, callSubject(subject, request), signal);
      if (signal && performance.now() - lastTurn > TURN_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        lastTurn = performance.now();
      }
      stopIfAborted(signal);
      if (answer !== TIMED_OUT) return { kind: "reply", ...answer };
      const message = `The promise from fit did not settle within ${timeoutSeconds} s.`;
      return { kind: "hang", message, log: "" };
    },
    async restart() {
      subject = make();
    },
    close: async () => {},
  };
}
