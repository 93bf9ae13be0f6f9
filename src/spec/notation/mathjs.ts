/**
 * The part of mathjs that the notation is built on, put together from its factories. Its `create`
 * would also prepare each function for strings, fractions and units, and `explain` would wait for it.
 */
import { Decimal } from "decimal.js";
// @ts-expect-error -- mathjs exports its factories, but its types leave them out
import { createAddScalar, createConj, createDivideScalar, createDot, createExp, createLog, createMultiplyScalar, createSize, createSqrt, createSubtractScalar, createTyped } from "mathjs"; // prettier-ignore

export type Real = number | Decimal;

export interface Mathjs {
  addScalar(x: Real, y: Real): Real;
  subtractScalar(x: Real, y: Real): Real;
  multiplyScalar(x: Real, y: Real): Real;
  divideScalar(x: Real, y: Real): Real;
  sqrt(x: Real): Real;
  exp(x: Real): Real;
  log(x: Real): Real;
  dot(u: Real[], v: Real[]): Real;
}

export function createMathjs(): Mathjs {
  // A double that meets a Decimal becomes one, with more digits than any subject has.
  const BigNumber = Decimal.clone({ defaults: true, precision: 200 });
  const typed = createTyped({ BigNumber });
  typed.clearConversions();
  typed.addConversion({ from: "number", to: "BigNumber", convert: (x: number) => BigNumber(x) });

  const [addScalar, multiplyScalar] = [createAddScalar({ typed }), createMultiplyScalar({ typed })];
  const [conj, size] = [createConj({ typed }), createSize({ typed })];
  // The root or logarithm of a negative number is NaN, not complex.
  const config = { predictable: true };
  return {
    addScalar,
    multiplyScalar,
    subtractScalar: createSubtractScalar({ typed }),
    divideScalar: createDivideScalar({ typed, numeric: null }),
    sqrt: createSqrt({ typed, config, Complex: null }),
    exp: createExp({ typed }),
    log: createLog({ typed, config, typeOf: null, divideScalar: null, Complex: null }),
    dot: createDot({ typed, addScalar, multiplyScalar, conj, size }),
  };
}
