/** What a failure did on each input of a family, as one letter an input. */
import type { Harm } from "./report.js";

/** Mildest first. */
export const HARMS: readonly Harm[] = ["imprecise", "refuses", "wrong"];

/** Zero for no harm. */
export const severityOf = (harm?: Harm): number => (harm ? HARMS.indexOf(harm) + 1 : 0);

export const worstOf = (harms: Iterable<Harm | undefined>): Harm | undefined =>
  [...harms].reduce((a, b) => (severityOf(b) > severityOf(a) ? b : a), undefined);

/** A harm is its first letter, and an input without one is a dot. */
export const spelled = (harms: (Harm | undefined)[]): string =>
  harms.map((harm) => harm?.[0] ?? ".").join("");

export const digestsIn = (inputs: string = ""): string[] => inputs.split(" ").filter(Boolean);

/** The harm on each input that has one, by its digest. */
export function harmsByInput(letters: string = "", inputs?: string): Map<string, Harm> {
  const byInput = new Map<string, Harm>();
  for (const [i, digest] of digestsIn(inputs).entries()) {
    const harm = worstOf([byInput.get(digest), HARMS.find((each) => each[0] === letters[i])]);
    if (harm) byInput.set(digest, harm);
  }
  return byInput;
}
