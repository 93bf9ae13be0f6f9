/** A computation as named steps, any of which can be replaced. */
import type { Description, Reply, Request, Subject } from "../../../src/core/contract.js";

/** What is known before the first step. */
export interface Start {
  request: Request<number>;
  options: Request<number>["options"];
}

/** For each quantity, how it follows from the others. */
export type Steps<Quantities> = {
  [Name in keyof Quantities]: (known: Start & Quantities) => Quantities[Name];
};

/** Works like a spreadsheet: each quantity is computed once, when it is first read. */
export function evaluate<Quantities>(
  steps: Steps<Quantities>,
  request: Request<number>,
): Start & Quantities {
  const known = { request, options: request.options } as Start & Quantities;
  for (const name in steps) {
    Object.defineProperty(known, name, {
      configurable: true,
      get() {
        const value = steps[name](known);
        Object.defineProperty(known, name, { value });
        return value;
      },
    });
  }
  return known;
}

/** How a subject departs from its pipeline. */
export interface Variant<Quantities> {
  declares?: Partial<Description>;
  /** The replaced steps; or a function that makes them, to give each subject its own memory. */
  steps?: Partial<Steps<Quantities>> | (() => Partial<Steps<Quantities>>);
}

/** The subject that runs `sound` with the variant's steps in place of its own. */
export function assemble<Quantities extends { reply: Reply | Promise<Reply> }>(
  description: Description,
  sound: Steps<Quantities>,
  { declares, steps }: Variant<Quantities>,
): Subject {
  const all = { ...sound, ...(typeof steps === "function" ? steps() : steps) };
  return { ...description, ...declares, fit: (request) => evaluate(all, request).reply };
}
