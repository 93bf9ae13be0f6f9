/** What the catalogue says about each of its subjects. */
import type { Cell, Subject } from "../../src/core/contract.js";
import type { DiagnosisId } from "../../src/core/diagnoses.js";
import type { Reference } from "../notation.js";
import { pca, type PcaQuantities } from "./pipeline/pca.js";
import type { Variant } from "./pipeline/steps.js";

/** The kinds of fault seen in public bug reports, and faults of size, of kernel PCA, and of the rarer options and outputs. */
export type FaultKind =
  | "centring"
  | "shape"
  | "degenerate"
  | "constant"
  | "solver"
  | "ratio"
  | "precision"
  | "transform"
  | "state"
  | "order"
  | "sign"
  | "size"
  | "kernel"
  | "option"
  | "output";

/** A PCA whose verdict is known beforehand. */
export interface Specimen {
  id: string;
  summary: string;
  /** A fresh subject, which remembers no earlier call. */
  create(): Subject<Cell>;
  /** Its changes to the ordinary pipeline, unless it is a subject of its own. */
  variant?: Variant<PcaQuantities>;
}

/** A PCA that is correct except for one thing. */
export interface Fault extends Specimen {
  kind: FaultKind;
  /** The laws that it breaks most directly. */
  breaks: string[];
  /** Every diagnosis that would be true of it, best first. */
  diagnoses: DiagnosisId[];
  /** Only the tables of a deep check show it. */
  deep?: true;
}

/** A fault modelled on the public bug report at `source`. */
export interface ReportedFault extends Fault {
  source: string;
}

/** A fault that no request can reach, in a part of the reference that theorems call. */
export interface PartFault {
  id: string;
  summary: string;
  /** The functions that take the place of the sound ones. */
  plant(sound: Reference): Partial<Reference>;
}

/** An entry as it is written down: a variant of the ordinary pipeline, or a `subject` of its own. */
export type Recipe<S extends Specimen> = Omit<S, "create" | "variant"> &
  Variant<PcaQuantities> & { subject?: (name: string) => Subject<Cell> };

export const specimens = <E extends Recipe<Specimen>>(
  entries: E[],
): (Omit<E, "declares" | "steps" | "subject"> & Pick<Specimen, "create" | "variant">)[] =>
  entries.map(({ declares, steps, subject, ...facts }) => ({
    ...facts,
    create: () => (subject ?? pca({ declares, steps }))(facts.id),
    ...(!subject && { variant: { declares, steps } }),
  }));

export const faultsOfKind = (kind: FaultKind, entries: Recipe<Omit<Fault, "kind">>[]): Fault[] =>
  specimens(entries.map((entry) => ({ ...entry, kind })));
