const MOST = 24;

/** Remembers the last few results. To keep those of a whole run would fill the heap. */
export function recently<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new Map<Key, Value>();
  return (key) => {
    const result = results.get(key) ?? compute(key);
    results.delete(key);
    results.set(key, result);
    if (results.size > MOST) results.delete(results.keys().next().value as Key);
    return result;
  };
}
