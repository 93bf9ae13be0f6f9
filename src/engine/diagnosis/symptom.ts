/** What is wrong in one reply, part by part. */
import { FIELDS, type Field } from "../../core/fields.js";
import { worstOf } from "../../core/harms.js";
import type { Harm } from "../../core/report.js";
import type { Evidence } from "../../spec/evidence.js";
import { harmOf } from "../../spec/harm.js";
import { ratioOf, type Claim } from "../../spec/notation/claim.js";
import type { Law } from "../../spec/statement.js";
import type { JudgedCase } from "../findings/results.js";
import type { Changes } from "./retrace/trace.js";

/** A field, the count of components, or else the id of a law that is about neither. */
export type Part = Field | "count" | (string & {});

export const isField = (part: Part): part is Field => (FIELDS as Part[]).includes(part);

export const isMalformed = (part: Part, evidence: Evidence): boolean =>
  isField(part) && !evidence.has(part);

/** A claim of a law that fails. */
export interface Breach {
  law: Law;
  claim: Claim;
}

export interface Symptom {
  judged: JudgedCase;
  evidence: Evidence;
  part: Part;
  /** The most direct first. */
  breaches: Breach[];
  harm: Harm;
  /** The error over the bound, in the first of them. */
  ratio: number;
  /** The other symptoms of this reply that it is computed from, the nearest first. */
  upstream: Symptom[];
  /** A mistake that is taken as made, so that another can be looked for. */
  given?: { changes: Changes; to: Symptom };
}

/** What a PCA learns from the data, last first. */
export const FIT = ["variances", "singularValues", "components", "scale", "mean"];

/** What each part is computed from, the nearest first. A part comes after all that it lists. */
const SOURCES: Record<Part, Part[]> = {
  mean: [],
  scale: ["mean"],
  components: ["scale", "mean"],
  variances: ["components", "scale", "mean"],
  singularValues: FIT,
  varianceRatios: FIT,
  count: ["varianceRatios", ...FIT],
  loadings: FIT,
  scores: ["loadings", ...FIT],
  fitScores: ["scores", "loadings", ...FIT],
  newScores: ["scores", "loadings", ...FIT],
  reconstruction: ["newScores", "scores", "loadings", ...FIT],
  tSquared: ["scores", "loadings", ...FIT],
  noiseVariance: ["varianceRatios", ...FIT],
  modelCovariance: ["noiseVariance", "loadings", ...FIT],
  modelPrecision: ["modelCovariance", "noiseVariance", "loadings", ...FIT],
  logLikelihood: ["modelPrecision", "modelCovariance", "noiseVariance", "loadings", ...FIT],
};

export const sourcesOf = (part: Part): Part[] =>
  Object.hasOwn(SOURCES, part) ? SOURCES[part] : [];

/** Whether a mistake in one part can show in another. */
export const reaches = (from: Part, to: Part): boolean => [to, ...sourcesOf(to)].includes(from);

/** In the order in which a PCA computes them. Others come first. */
export const byPart = (a: Part, b: Part): number =>
  Object.keys(SOURCES).indexOf(a) - Object.keys(SOURCES).indexOf(b);

/** The field of the reply that a claim is about, if any. */
export const fieldOf = ({ field, sides }: Claim, evidence: Evidence): Field | undefined =>
  field ?? (sides && FIELDS.find((each) => evidence.reply[each] === sides.left.value));

function partOf({ law, claim }: Breach, judged: JudgedCase): Part {
  const { evidence, findings, broken } = judged;
  if (evidence.answer.breakdown) return "answers";
  const basic = law.followsFrom?.find((id) => broken.includes(id));
  const finding = findings.find((each) => each.law.id === basic);
  if (finding) return partOf(finding, judged);
  const blamed = evidence.problem.kernel && law.blames === "components" ? "scores" : law.blames;
  return fieldOf(claim, evidence) ?? blamed ?? law.id;
}

export function symptomsOf(judged: JudgedCase): Symptom[] {
  const { evidence, findings, broken } = judged;
  const isCorollary = ({ law }: Breach): number =>
    Number(law.followsFrom?.some((id) => broken.includes(id)) ?? false);
  // With a missing cell one law stands for all the others, and only its first claim is sure of its part.
  const most = evidence.problem.kind === "missing" ? 1 : Infinity;
  const breaches = findings
    .flatMap(({ law, failing }) => failing.slice(0, most).map((claim) => ({ law, claim })))
    .sort((a, b) => isCorollary(a) - isCorollary(b));

  const parts = breaches.map((breach) => partOf(breach, judged));
  // An optional field that is malformed passes nothing on, unless a NaN has spread from it.
  const passesOn = (source: Part): boolean =>
    !isMalformed(source, evidence) ||
    source === evidence.required ||
    parts.some(
      (later) =>
        later !== source && sourcesOf(later).includes(source) && isMalformed(later, evidence),
    );
  const symptoms: Symptom[] = [];
  for (const part of [...new Set(parts)].sort(byPart)) {
    const own = breaches.filter((_, i) => parts[i] === part);
    symptoms.push({
      judged,
      evidence,
      part,
      breaches: own,
      harm: worstOf(own.map(({ claim }) => harmOf(claim, evidence))) as Harm,
      ratio: ratioOf(own[0].claim),
      upstream: sourcesOf(part)
        .filter(passesOn)
        .flatMap((source) => symptoms.filter((each) => each.part === source)),
    });
  }
  return symptoms;
}
