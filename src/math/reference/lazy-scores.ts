const compute = Symbol("compute");

/**
 * One getter serves every model. A getter written into each would tie that model's data to
 * long-lived memory, and collecting it would double the time of a small fit.
 */
const SCORES: PropertyDescriptor = {
  enumerable: true,
  get(this: { [compute]: () => unknown }) {
    return this[compute]();
  },
};

/** Adds `scores`, computed when first read. Spread and JSON see it like any other field. */
export function withLazyScores<M extends object, S>(model: M, find: () => S): M & { scores: S } {
  let scores: S | undefined;
  Object.defineProperty(model, compute, { value: () => (scores ??= find()) });
  return Object.defineProperty(model, "scores", SCORES) as M & { scores: S };
}
