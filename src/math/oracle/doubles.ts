/** The binary anatomy of a double. Everything here is exact, short of overflow and underflow. */

const view = new DataView(new ArrayBuffer(8));

const REACH = 1000;
const POWERS = Float64Array.from({ length: 2 * REACH + 1 }, (_, i) => {
  view.setBigUint64(0, BigInt(i - REACH + 1023) << 52n);
  return view.getFloat64(0);
});

/** x·2^exponent, where 2^exponent itself may be beyond the doubles. */
export function timesTwoTo(x: number, exponent: number): number {
  for (; exponent > REACH; exponent -= REACH) x *= POWERS[2 * REACH];
  for (; exponent < -REACH; exponent += REACH) x *= POWERS[0];
  return x * POWERS[exponent + REACH];
}

/** The e for which x is a whole multiple of 2^(e−53) and |x| < 2^e. */
export function exponentOf(x: number): number {
  view.setFloat64(0, x, true);
  return Math.max((view.getUint32(4, true) >>> 20) & 0x7ff, 1) - 1022;
}

/** The e for which a non-zero x is an odd multiple of 2^e. */
export function lowestBitOf(x: number): number {
  const last = exponentOf(x) - 53;
  const low = view.getInt32(0, true);
  const high = view.getInt32(4, true) | 0x100000;
  return last + (low === 0 ? 63 - Math.clz32(high & -high) : 31 - Math.clz32(low & -low));
}
