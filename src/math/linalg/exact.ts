/** Every finite double is a fraction over a power of two, and so has a finite decimal expansion. */

const bytes = new DataView(new ArrayBuffer(8));

/** The exact value of a double as a decimal string. `String(0.1)` is only the shortest name for it. */
export function exactString(x: number): string {
  if (!Number.isFinite(x) || Number.isSafeInteger(x)) return String(x);
  if (Number.isInteger(x)) return BigInt(x).toString();

  bytes.setFloat64(0, Math.abs(x));
  const bits = bytes.getBigUint64(0);
  const exponent = bits >> 52n;
  const fraction = BigInt.asUintN(52, bits);
  // |x| = m / 2ᵖ = m·5ᵖ / 10ᵖ. A subnormal has no leading 1.
  const [m, p] = exponent === 0n ? [fraction, 1074n] : [fraction | (1n << 52n), 1075n - exponent];
  return `${x < 0 ? "-" : ""}${m * 5n ** p}e-${p}`;
}
