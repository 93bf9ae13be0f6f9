import type { Request } from "../../core/contract.js";
import { cellCount, withNumbers } from "./cells.js";
import type { Laboratory } from "./laboratory.js";
import { requestOf, type Trial } from "../findings/ledger.js";
import { simplerThan, STAGES } from "./simpler.js";

/** The effort allowed for one cause, in small requests. It is counted, not timed, so that runs repeat. */
const BUDGET = 400;
const CELLS_PER_UNIT = 400;
const COST = { crash: 20, hang: 60 };

/** Greedily takes the first simpler request that still fails in the same way, while the budget lasts. */
export async function shrink(
  failure: Trial,
  failsAlike: (trial: Trial) => boolean,
  laboratory: Laboratory,
): Promise<Trial> {
  let best = failure;
  let budget = BUDGET;
  const tried = new Set<string>();

  async function improve(
    candidates: Iterable<Request<number>>,
    than: Request<number>,
  ): Promise<boolean> {
    const isSimpler = simplerThan(than);
    for (const candidate of candidates) {
      if (budget <= 0 || laboratory.examiner.stoppedBy) return false;
      const key = JSON.stringify(candidate);
      if (tried.has(key) || !isSimpler(candidate)) continue;
      tried.add(key);

      const trial = await laboratory.run(candidate, failure.family);
      const breakdown = trial?.evidence.answer.breakdown?.kind;
      const wait = breakdown === "hang" ? laboratory.examiner.patience(candidate) : 1;
      budget -= (breakdown ? COST[breakdown] * wait : 1) + cellCount(candidate) / CELLS_PER_UNIT;
      if (!trial || !failsAlike(trial)) continue;
      // Rounding to the subject's precision can undo a simplification.
      if (!isSimpler(withNumbers(requestOf(trial)))) continue;
      best = trial;
      return true;
    }
    return false;
  }

  for (let before; before !== best;) {
    before = best;
    for (const stage of STAGES) {
      for (let improved = true; improved;) {
        const request = withNumbers(requestOf(best));
        improved = await improve(stage(request, best.evidence.problem.k), request);
      }
    }
  }
  return best;
}
