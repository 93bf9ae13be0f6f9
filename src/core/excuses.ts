/** Whether a cause's failures are those that a baseline recorded, give or take rounding. */
import { severityOf, worstOf } from "./harms.js";
import { count } from "./phrases.js";
import type { Harm } from "./report.js";

/** One law on one family: the inputs that were judged, and the harm on those that failed. */
export interface Observed {
  judged: Set<string>;
  harms: Map<string, Harm>;
}

/** `before` has no harms if the baseline does not list the pair, and is null if it lists no inputs. */
export interface BeforeAndNow {
  before: Observed | null;
  now: Observed;
}

/** On another machine this many inputs of a cause may cross a line, and half as many as lie past it. */
const FEW_FLIPS = 5;

/** Whether x of m new inputs fail by more than chance allows, where f of j recorded ones did. */
function isFarMore(x: number, m: number, f: number, j: number): boolean {
  const p = (f + 1) / (j + 2);
  return x > m * p + 5 * Math.sqrt(m * p * (1 - p) * (1 + m / j)) + 1;
}

interface Differences {
  /** Inputs that moved one step, across a line that rounding can move them across. */
  flips: [input: string, harm: Harm][];
  complaint?: string;
}

function differences({ before, now }: BeforeAndNow, worst?: Harm): Differences {
  if (!before) return { flips: [] };
  const flips: Differences["flips"] = [];
  let [gross, worse, unrecorded] = [0, 0, 0];

  for (const [input, harm] of now.harms) {
    const was = before.harms.get(input);
    const isLikeOthers = before.harms.size > 0 && severityOf(harm) <= severityOf(worst);
    if (severityOf(harm) <= severityOf(was)) continue;
    if (!before.judged.has(input) && isLikeOthers) unrecorded++;
    else if (harm === "imprecise" || (was === "imprecise" && harm === worst))
      flips.push([input, harm]);
    else if (was) worse++;
    else gross++;
  }

  const strangers = [...now.judged].filter((input) => !before.judged.has(input)).length;
  const complaints = [
    gross > 0 && `a gross failure on ${count(gross, "more input")}`,
    worse > 0 && `a worse harm on ${count(worse, "input")}`,
    isFarMore(unrecorded, strangers, before.harms.size, before.judged.size) &&
      `${unrecorded} of ${count(strangers, "input")}, where ${before.harms.size} of ${before.judged.size} failed`,
  ];
  return { flips, complaint: complaints.find(Boolean) || undefined };
}

/** For each failure of one known cause: what is new about it, or undefined if nothing is. */
export function novelties(changes: BeforeAndNow[]): (string | undefined)[] {
  const recorded = changes.flatMap(({ before }) => [...(before?.harms ?? [])]);
  const found = changes.map((change) =>
    differences(change, worstOf(recorded.map(([, harm]) => harm))),
  );

  const inputsWith = (harm: Harm, all: [string, Harm][]): number =>
    new Set(all.filter(([, each]) => each === harm).map(([input]) => input)).size;
  const allFlips = found.flatMap(({ flips }) => flips);
  const tooMany = [...new Set(allFlips.map(([, harm]) => harm))].filter(
    (harm) => inputsWith(harm, allFlips) > FEW_FLIPS + inputsWith(harm, recorded) / 2,
  );
  return found.map(({ flips, complaint }) => {
    const counted = flips.filter(([, harm]) => tooMany.includes(harm)).length;
    return (
      complaint ?? (counted > 0 ? `digits lost on ${count(counted, "more input")}` : undefined)
    );
  });
}
