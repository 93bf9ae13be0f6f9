import { builtIns } from "../adapters/built-ins.js";
import { print } from "../../io/files/print.js";
import { factLines, section, spaced } from "../../io/text/layout.js";
import type { Fact } from "../../core/phrases.js";
import { stdoutStyle } from "./stdout-style.js";

const YOUR_OWN: Fact[] = [
  ["pcacheck check py:module:Class", "an estimator in scikit-learn's style"],
  ["pcacheck check r:package::function", "a function in the style of prcomp"],
  ["pcacheck check ./module.ts", "a JavaScript or TypeScript module"],
  ["pcacheck check -- COMMAND", "a process in any language"],
  ["pcacheck init LANGUAGE", "writes an adapter to start from"],
];

export function listSubjects(): Promise<void> {
  const style = stdoutStyle();
  const list = (title: string, facts: Fact[]): string[] =>
    section(title, factLines(facts, { ...style, width: style.width - 2 }), style);
  const subjects = builtIns.map(({ name, summary }): Fact => [name, summary]);
  return print(
    spaced([
      list("Built-in subjects, for pcacheck check NAME", subjects),
      list("Your own PCA", YOUR_OWN),
    ]).join("\n"),
  );
}
