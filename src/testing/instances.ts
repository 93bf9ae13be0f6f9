import type { Instance } from "../app/statements/instance.js";
import type { Run } from "../app/statements/run.js";

/** 1, 2, …: as many seeds as `usual`, or as PCACHECK_SEEDS asks for in a longer search. */
export const seeds = (usual: number) =>
  Array.from({ length: Number(process.env.PCACHECK_SEEDS ?? usual) }, (_, i) => i + 1);

export function counterexampleOf(run: Run) {
  if (run.passed) throw new Error(`No counterexample among ${run.cases} inputs.`);
  return run.counterexample;
}

/** The cells of its largest input. */
export const cellCount = ({ given }: Instance) =>
  Math.max(...given.map(({ cells }) => cells.flat().length));
