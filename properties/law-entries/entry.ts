/** A law as an entry of the contents. The oracle and the faults are loaded only when needed. */
import type { Law } from "../../src/spec/law.js";
import type { Entry } from "../entry.js";

export const isKernelLaw = ({ about }: Law): boolean => about?.join() === "kernel";

export function lawEntry(law: Law): Entry {
  const { id, title, statement, formula, why } = law;
  return {
    ...{ kind: "law", id, title, statement, formula, why },
    source: `properties/laws/${id}.ts`,
    faults: async () => (await import("./faults.js")).faultsAgainst(id),
    example: async ({ digits } = {}) => (await import("./run.js")).workExample(law, digits),
    run: async (options) => (await import("./run.js")).runLaw(law, options),
  };
}
