import { callSubject, describe, type AnySubject } from "./call.js";
import type { Connection } from "./connection.js";
import { declare } from "./description.js";
import { TIMED_OUT, within } from "./patience.js";

/** Runs an object where it is, in Node or a browser. An endless loop cannot be stopped here. */
export function connectObject(given: AnySubject | (() => AnySubject)): Connection {
  const make = typeof given === "function" ? given : () => given;
  let subject = make();
  return {
    description: declare(describe(subject)),
    async fit(request, timeoutSeconds) {
      const answer = await within(timeoutSeconds, callSubject(subject, request));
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
