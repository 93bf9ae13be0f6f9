/** Where no cause is known, a pattern that every wrong reply shows still narrows the search. */
import { descriptions } from "./hypotheses/index.js";
import { wordsOf, type Wording } from "./hypothesis.js";
import type { Occurrence } from "./occurrence.js";
import { evenly } from "./seeds.js";
import { standing } from "./standing.js";
import { attempt } from "./support.js";

const SAMPLE = 30;

/** One that most failures show, and few refute. */
export function descriptionOf(members: Occurrence[]): Wording | undefined {
  const roots = evenly(members, SAMPLE).map(({ root }) => root);
  for (const description of descriptions) {
    const supports = roots.map((root) => attempt(() => description.weigh(root), "refuted"));
    const [shown, refuted] = ["shown", "refuted"].map((support) =>
      roots.filter((_, i) => supports[i] === support),
    );
    if (2 * shown.length > roots.length && 4 * refuted.length <= roots.length)
      return wordsOf(description, shown);
  }
  return undefined;
}

/** A wrong mean or scale that accounts for all else. */
export function wrongPreparation(example: Occurrence, members: Occurrence[]): Wording | undefined {
  const { part } = example.root;
  const isExplained = ({ isAlone, symptoms: [first, ...rest] }: Occurrence): boolean =>
    isAlone && first.part === part && rest.every((each) => standing(each) !== "doubtful");
  const isShown =
    example.symptoms.some((each) => standing(each) === "follows") &&
    [example, ...members].every(isExplained);
  if (!isShown || !["mean", "scale"].includes(part)) return undefined;
  return {
    id: part === "mean" ? "wrong-mean" : "wrong-scale",
    cause: `The ${part} is wrong, and the other figures are right for that ${part}.`,
    remedy: `Look only at how \`${part}\` is computed.`,
  };
}
