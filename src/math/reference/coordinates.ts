import { multiply, reciprocalOrZero, scaled, type Arithmetic, type Rows } from "../linalg/index.js";

/** Between standardised rows and their scores. */
export interface Coordinates<T> {
  encode(X: Rows<T>): Rows<T>;
  decode(Z: Rows<T>): Rows<T>;
}

/** Along the orthonormal rows of V, scores are Z = XVᵀ and rows are rebuilt as ZV. */
export const alongAxes = <T>(F: Arithmetic<T>, V: Rows<T>): Coordinates<T> => ({
  encode: (X) => F.dots(X, V),
  decode: (Z) => multiply(F, Z, V),
});

/** The same, with each score in units of its standard deviation. An axis that has none scores 0. */
export function whitened<T>(F: Arithmetic<T>, V: Rows<T>, deviations: T[]): Coordinates<T> {
  const shrunk = V.map((v, i) => scaled(F, reciprocalOrZero(F, deviations[i]), v));
  const stretched = V.map((v, i) => scaled(F, deviations[i], v));
  return { encode: alongAxes(F, shrunk).encode, decode: alongAxes(F, stretched).decode };
}
