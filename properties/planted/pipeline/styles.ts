/** The kinds of subject that the contract allows, for both faults and sound subjects to build on. */
import { divideColumns, fill } from "./arrays.js";
import { project, sound, without, type PcaSteps } from "./pca.js";

/** For `centers: false`: a subspace through the origin. */
export const throughOrigin = {
  mean: ({ d }) => fill(d, () => 0),
  fields: without("mean"),
} satisfies Partial<PcaSteps>;

/** For `scoresCentered: false`: fits centred data, and projects the rows as they are. */
export const rawRowScores = {
  scores: (fit) => project(divideColumns(fit.rows, fit.scale), fit),
  newScores: (fit) => project(divideColumns(fit.request.newData, fit.scale), fit),
  fields: without("reconstruction"),
} satisfies Partial<PcaSteps>;

const toFloat32 = (x: number[]): number[] => x.map(Math.fround);

/** For `precision: "float32"`: stores float32, and accumulates in float64. */
export const float32Storage = {
  mean: (fit) => toFloat32(sound.mean(fit)),
  prepared: (fit) => sound.prepared(fit).map(toFloat32),
  basis: (fit) => sound.basis(fit).map(toFloat32),
  variances: (fit) => toFloat32(sound.variances(fit)),
  scores: (fit) => sound.scores(fit).map(toFloat32),
  newScores: (fit) => sound.newScores(fit).map(toFloat32),
} satisfies Partial<PcaSteps>;
