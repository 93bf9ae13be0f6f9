import leven from "leven";
import type { Statement } from "../../spec/statement.js";
import { InputError } from "../../core/errors.js";
import { oneLine } from "../../core/phrases.js";

const MOST_SUGGESTIONS = 5;

/** "Eckart–Young" and "eckart_young" both mean eckart-young. */
const asId = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, "-");

/** The statement with this id. For any other text, the error suggests the ids that may be meant. */
export function findStatement(statements: Statement[], text: string): Statement {
  const wanted = asId(oneLine(text, 60));
  const found = statements.find(({ id }) => id === wanted);
  if (found) return found;

  const likely = suggestions(statements, wanted).slice(0, MOST_SUGGESTIONS);
  const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
  throw new InputError(
    `no law, theorem or myth is called "${oneLine(text, 60)}". ` +
      (likely.length > 0 ? `Did you mean ${either.format(likely)}? ` : "") +
      "`pcacheck explain` lists them all.",
  );
}

/** Ids that are a few typing slips away, then those whose id or title has the text in it. */
function suggestions(statements: Statement[], wanted: string): string[] {
  const slips = (id: string): number => leven(id, wanted);
  const mistyped = statements
    .map(({ id }) => id)
    .filter((id) => slips(id) <= wanted.length / 3)
    .sort((a, b) => slips(a) - slips(b));
  const mentioning = statements
    .filter(({ id, title }) => wanted.length > 2 && `${id} ${asId(title)}`.includes(wanted))
    .map(({ id }) => id);
  return [...new Set([...mistyped, ...mentioning])];
}
