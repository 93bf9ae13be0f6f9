/** Picks planted faults, sound subjects or libraries by the names on a command line. */
import { program } from "commander";

/** The items that answer to one of the names, or all of them if no name is given. */
export function choose<T>(items: T[], names: string[], namesOf: (item: T) => string[]): T[] {
  const known = new Set(items.flatMap(namesOf));
  const unknown = names.find((name) => !known.has(name));
  if (unknown !== undefined) {
    program.error(`Nothing here is named "${unknown}".`, { exitCode: 2 });
  }
  return items.filter((item) => names.length === 0 || namesOf(item).some((n) => names.includes(n)));
}
