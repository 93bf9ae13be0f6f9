/** Theorems and myths, applied to the reference or to a planted fault. */
import type { Fault, PartFault } from "../../../properties/planted/catalogue.js";
import type { Cell, Reply, Subject } from "../../core/contract.js";
import type { Options } from "../../core/features.js";
import { InputError } from "../../core/errors.js";
import { isMatrixField, type Field } from "../../core/fields.js";
import { beside, squaredNorm } from "../../spec/notation/algebra.js";
import { taken } from "../../spec/notation/claim.js";
import { Matrix } from "../../spec/notation/matrix.js";
import { soundReference, type Embedding, type Reference } from "../../spec/reference.js";
import type { Given, Input, Myth, Theorem } from "../../spec/statement.js";
import type { Applied } from "./property.js";

/** A subject that answers at once, in place of the reference's PCA, its kernel PCA, or both. */
function standIn(subject: Subject<Cell>): Partial<Reference> {
  const { name, precision, tolerance, centers, scoresCentered, features, kernelOnly } = subject;
  if (precision || tolerance || centers === false || scoresCentered === false) {
    throw new InputError(`Theorems are about an exact, centred PCA in float64, unlike ${name}.`);
  }

  /** Reads a field of the reply, given these new rows. */
  const fitted =
    (X: Matrix, k: number, options: Options) =>
    (field: Field, Y: Matrix = X): Matrix => {
      const reply = subject.fit({ data: X.toNumbers(), k, newData: Y.toNumbers(), options });
      const values = (reply as Reply)[field];
      if (!values) throw new InputError(`Theorems need \`${field}\`, and ${name} returns none.`);
      return Matrix.of((isMatrixField(field) ? values : [values]) as number[][]);
    };
  const embedding = (read: ReturnType<typeof fitted>): Embedding => ({
    λ: read("variances"),
    Z: read("scores"),
    embed: (Y) => read("newScores", Y),
  });

  const kernelPca: Reference["kernelPca"] = (X, kernel, k) => embedding(fitted(X, k, { kernel }));
  const pca: Reference["pca"] = (
    X,
    { k = Math.min(X.rows, X.columns), scale, weights, mean } = {},
  ) => {
    const read = fitted(X, k, { scale, weights, mean });
    const denoise = (Y: Matrix): Matrix => read("reconstruction", Y);
    const losses = (Y: Matrix): Matrix => beside(Y.minus(denoise(Y)).points().map(squaredNorm));
    return {
      ...embedding(read),
      Θ: read("components").T,
      denoise,
      losses,
      get μ() {
        return read("mean").T;
      },
    };
  };
  return { ...(features?.includes("kernel") && { kernelPca }), ...(!kernelOnly && { pca }) };
}

export function appliedTheorem(
  theorem: Theorem | Myth,
  digits?: number,
  fault?: Fault | PartFault,
): Applied<Input> {
  const sound = soundReference(digits);
  const planted = fault && ("plant" in fault ? fault.plant(sound) : standIn(fault.create()));
  const reference = { ...sound, ...planted };

  const inNotation = (input: Input): [string, Matrix | number][] =>
    Object.entries(input).map(([name, value]) => [
      name,
      typeof value === "number" ? value : Matrix.of(value, reference.digits),
    ]);
  return {
    inputs: theorem.inputs,
    examples: () => [theorem.example],
    given: (input) =>
      Object.entries(input).map(([name, value]) => ({
        name,
        cells: (typeof value === "number" ? [[value]] : value).map((row) => row.map(String)),
      })),
    measure: async (input) =>
      taken(theorem.measure(Object.fromEntries(inNotation(input)) as Given, reference)),
  };
}
