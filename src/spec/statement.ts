/**
 * Laws, theorems and myths are one kind of thing: words, a proof, and a `measure` that makes claims
 * about one input. They differ only in what they are given, and in what is expected of them.
 */
import type * as fc from "fast-check";
import { FIELDS, type Field } from "../core/fields.js";
import { choice } from "../core/options.js";
import type { Evidence } from "./evidence.js";
import type { Step } from "./notation/claim.js";
import type { Matrix } from "./notation/matrix.js";
import type { Problem } from "./problem.js";
import type { Reference } from "./reference.js";

interface Stated<Arguments extends unknown[]> {
  id: string;
  title: string;
  /** Plain Unicode prose. For a myth, the false claim. */
  statement: string;
  /** In TeX. */
  formula: string;
  /** A short proof in plain Unicode prose. For a myth, why it is false. */
  why: string;
  /** Its claims, with the values to show on the way. */
  measure(...given: Arguments): (Step | false | undefined)[];
  /** Planted faults on which it fails. The tests hold it to that. */
  catches?: string[];
}

/** What every PCA must obey. It is given one reply and the truth. With no claim, it does not apply. */
export interface Law extends Stated<[Evidence]> {
  kind: "law";
  /** The kinds of problem that it is about. By default, ordinary linear PCA. */
  about?: Problem["kind"][];
  /** It is run on replies that have any of these fields. By default, on every reply. */
  needs?: Field[];
  /** It is run only on replies without this field, to judge what the laws about that field would. */
  lacks?: Field;
  /** How a subject on which it was never run can enable it. */
  hint?: string;
  /** Laws that its proof rests on. Where one of them fails, this one is not reported again. */
  premises?: string[];
  /** The part of the reply that is wrong, where a claim that fails names no field. */
  blames?: Field | "count";
  /** Laws that together imply it. Where it fails with one of them, the two have one cause. */
  followsFrom?: string[];
  /** Where a gate fails, no later law can even read the reply. */
  gate?: boolean;
}

/** Named matrices of integers, and plain numbers. */
export type Input = Record<string, number[][] | number>;

export type Given<I = Input> = { [Name in keyof I]: I[Name] extends number ? number : Matrix };

/** A fact about PCA. It is given inputs of its own choosing, and a PCA to call on them. */
export interface Theorem<I = Input> extends Stated<[Given<I>, Reference]> {
  kind: "theorem";
  inputs: fc.Arbitrary<I>;
  /** A small input that meets the premises, to be worked in full. */
  example: NoInfer<I>;
}

/** A false theorem, which fast-check must refute. Its example is a counterexample. */
export interface Myth<I = Input> extends Omit<Theorem<I>, "kind"> {
  kind: "myth";
  /** What is true instead, and the id of the statement that says so. */
  truth: { statement: string; see: string };
}

export type Statement = Law | Theorem | Myth;

export function law(stated: Omit<Law, "kind">): Law {
  // With a misspelt field, the law would never be run.
  for (const field of stated.needs ?? []) choice(FIELDS).parse(field, "What a law needs");
  return { kind: "law", ...stated };
}

export const theorem = <I>(stated: Omit<Theorem<I>, "kind">): Theorem =>
  ({ kind: "theorem", ...stated }) as unknown as Theorem;

export const myth = <I>(stated: Omit<Myth<I>, "kind">): Myth =>
  ({ kind: "myth", ...stated }) as unknown as Myth;
