/** What `pcacheck explain` prints. */
import { contents, statements } from "../../../properties/contents.js";
import type { Style } from "../../io/text/layout.js";
import { run, workExample, type RunOptions } from "../statements/run.js";
import { findStatement } from "./find.js";
import { listLines, pageLines, runLines } from "./page.js";

/** Enough inputs to see a property run, and few enough not to wait for it. */
const GLANCE = 10;

/** Without an id, the list of all. `fails` if a law or theorem fails on the sound reference. */
export async function explain(
  id: string | undefined,
  options: RunOptions,
  style: Style,
): Promise<{ text: string; fails?: boolean }> {
  if (id === undefined) return { text: listLines(contents, style).join("\n") };

  const statement = findStatement(statements, id);
  const shouldHold = statement.kind !== "myth" && options.fault === undefined;
  const outcome = await run(statement, { runs: shouldHold ? GLANCE : undefined, ...options });
  const page = pageLines(statement, await workExample(statement), style);
  const text = [...page, "", ...runLines(statement, options, outcome, style)].join("\n");
  return { text, fails: shouldHold && !outcome.passed };
}
