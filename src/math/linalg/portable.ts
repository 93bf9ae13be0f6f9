/**
 * Elementary functions that give the same bits on every JavaScript engine. The language leaves the
 * last digit of `**`, `Math.log` and their kin open, so these use only + − × ÷ and exact
 * conversions. Their results are good to about 15 digits.
 */

export const square = (x: number): number => x * x;

/** The double nearest to 10ⁿ, for a whole n. */
export const powerOfTen = (n: number): number => Number(`1e${n}`);

/** 2ⁿ exactly, for a whole n from −1023 to 1023. */
export const powerOfTwo = (n: number): number =>
  n < 0 ? 1 / powerOfTwo(-n) : Number(1n << BigInt(n));

/** The whole n for which 10ⁿ ≤ |x| < 10ⁿ⁺¹, as x is printed; 0 for zero. */
export const decadeOf = (x: number): number => Number(x.toExponential().split("e")[1]);

/** x as m·2ⁿ with m from √½ to √2, for a positive, finite x. */
function split(x: number): { m: number; n: number } {
  let [m, n] = [x, 0];
  for (; m > Math.SQRT2 && n < 1024; n++) m /= 2;
  for (; m < Math.SQRT1_2 && n > -1074; n--) m *= 2;
  return { m, n };
}

/** The whole number nearest to log₂ x. */
export const octaveOf = (x: number): number => split(x).n;

/** log m = 2(s + s³/3 + s⁵/5 + …), where s = (m − 1)/(m + 1). */
export function log(x: number): number {
  const { m, n } = split(x);
  const s = (m - 1) / (m + 1);
  let series = 0;
  for (let i = 21; i > 0; i -= 2) series = 1 / i + s * s * series;
  return n * Math.LN2 + 2 * s * series;
}

/** eˣ = 2ⁿ(1 + r + r²/2! + …), where r = x − n·log 2 is small. */
export function exp(x: number): number {
  const n = Math.round(x / Math.LN2);
  const r = x - n * Math.LN2;
  let series = 1;
  for (let i = 14; i > 0; i--) series = 1 + (r / i) * series;
  return powerOfTwo(n) * series;
}

export const power = (base: number, exponent: number): number => exp(exponent * log(base));

/** sin πx = y − y³/3! + y⁵/5! − …, up to sign, where y = π(x − n) for the nearest whole n. */
export function sinPi(x: number): number {
  const n = Math.round(x);
  const y = Math.PI * (x - n);
  let series = 1;
  for (let i = 20; i > 0; i -= 2) series = 1 - ((y * y) / (i * (i + 1))) * series;
  return (n % 2 === 0 ? y : -y) * series;
}

export const cosPi = (x: number): number => sinPi(0.5 - x);
