/** The few functions of mathjs that the laws use. Building no others keeps start-up short. */
import {
  addScalarDependencies,
  create,
  divideScalarDependencies,
  expDependencies,
  multiplyScalarDependencies,
  sqrtDependencies,
  // @ts-expect-error -- mathjs exports it, but its types leave it out
  subtractScalarDependencies,
  dotDependencies,
  type MathJsInstance,
} from "mathjs";

export const createMathjs = (): MathJsInstance =>
  create(
    {
      addScalarDependencies,
      divideScalarDependencies,
      expDependencies,
      multiplyScalarDependencies,
      sqrtDependencies,
      subtractScalarDependencies,
      dotDependencies,
    },
    // `predictable`: the root of a negative number is NaN, not complex.
    { predictable: true, precision: 200 },
  );
