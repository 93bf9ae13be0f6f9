/**
 * The loops in which float64 spends its time. A load costs more than a multiplication, so the two
 * matrix products work on four rows by two at once and use each loaded cell several times.
 */
type Rows = Float64Array[];

export function dot(x: Float64Array, y: Float64Array): number {
  // Four running sums, so that an addition need not wait for the one before.
  let s0 = 0, s1 = 0, s2 = 0, s3 = 0; // prettier-ignore
  let i = 0;
  for (const end = x.length - 3; i < end; i += 4) {
    s0 += x[i] * y[i];
    s1 += x[i + 1] * y[i + 1];
    s2 += x[i + 2] * y[i + 2];
    s3 += x[i + 3] * y[i + 3];
  }
  for (; i < x.length; i++) s0 += x[i] * y[i];
  return s0 + s1 + (s2 + s3);
}

export function axpy(a: number, x: Float64Array, y: Float64Array): void {
  let i = 0;
  for (const end = x.length - 3; i < end; i += 4) {
    y[i] += a * x[i];
    y[i + 1] += a * x[i + 1];
    y[i + 2] += a * x[i + 2];
    y[i + 3] += a * x[i + 3];
  }
  for (; i < x.length; i++) y[i] += a * x[i];
}

// prettier-ignore
export function rotate(x: Float64Array, y: Float64Array, c: number, s: number): void {
  let i = 0;
  for (const end = x.length - 3; i < end; i += 4) {
    const x0 = x[i], x1 = x[i + 1], x2 = x[i + 2], x3 = x[i + 3];
    const y0 = y[i], y1 = y[i + 1], y2 = y[i + 2], y3 = y[i + 3];
    x[i] = c * x0 - s * y0;     y[i] = s * x0 + c * y0;
    x[i + 1] = c * x1 - s * y1; y[i + 1] = s * x1 + c * y1;
    x[i + 2] = c * x2 - s * y2; y[i + 2] = s * x2 + c * y2;
    x[i + 3] = c * x3 - s * y3; y[i + 3] = s * x3 + c * y3;
  }
  for (; i < x.length; i++) {
    const x0 = x[i], y0 = y[i];
    x[i] = c * x0 - s * y0;     y[i] = s * x0 + c * y0;
  }
}

/** C ← ABᵀ */
export function dots(A: Rows, B: Rows, C: Rows): void {
  let i = 0;
  for (; i + 4 <= A.length; i += 4) {
    let j = 0;
    for (; j + 2 <= B.length; j += 2) dotsTile(A, i, B, j, C);
    if (j < B.length) for (let r = i; r < i + 4; r++) C[r][j] = dot(A[r], B[j]);
  }
  for (let j = 0; j < B.length; j++) for (let r = i; r < A.length; r++) C[r][j] = dot(A[r], B[j]);
}

// prettier-ignore
function dotsTile(A: Rows, i: number, B: Rows, j: number, C: Rows): void {
  const a0 = A[i], a1 = A[i + 1], a2 = A[i + 2], a3 = A[i + 3], b0 = B[j], b1 = B[j + 1];
  let s00 = 0, s01 = 0, s10 = 0, s11 = 0, s20 = 0, s21 = 0, s30 = 0, s31 = 0;
  for (let t = 0, n = a0.length; t < n; t++) {
    const x0 = a0[t], x1 = a1[t], x2 = a2[t], x3 = a3[t], y0 = b0[t], y1 = b1[t];
    s00 += x0 * y0; s01 += x0 * y1;
    s10 += x1 * y0; s11 += x1 * y1;
    s20 += x2 * y0; s21 += x2 * y1;
    s30 += x3 * y0; s31 += x3 * y1;
  }
  C[i][j] = s00;     C[i][j + 1] = s01;
  C[i + 1][j] = s10; C[i + 1][j + 1] = s11;
  C[i + 2][j] = s20; C[i + 2][j + 1] = s21;
  C[i + 3][j] = s30; C[i + 3][j + 1] = s31;
}

/** C ← C + AᵀB */
export function addOuterProducts(A: Rows, B: Rows, C: Rows): void {
  let i = 0;
  for (; i + 4 <= B.length; i += 4) {
    let j = 0;
    for (; j + 2 <= C.length; j += 2) outerProductsTile(A, B, i, C, j);
    if (j < C.length) for (let r = i; r < i + 4; r++) axpy(A[r][j], B[r], C[j]);
  }
  for (let j = 0; j < C.length; j++) for (let r = i; r < B.length; r++) axpy(A[r][j], B[r], C[j]);
}

// prettier-ignore
function outerProductsTile(A: Rows, B: Rows, i: number, C: Rows, j: number): void {
  const b0 = B[i], b1 = B[i + 1], b2 = B[i + 2], b3 = B[i + 3], c0 = C[j], c1 = C[j + 1];
  const a00 = A[i][j],     a01 = A[i][j + 1];
  const a10 = A[i + 1][j], a11 = A[i + 1][j + 1];
  const a20 = A[i + 2][j], a21 = A[i + 2][j + 1];
  const a30 = A[i + 3][j], a31 = A[i + 3][j + 1];
  for (let t = 0, n = b0.length; t < n; t++) {
    const y0 = b0[t], y1 = b1[t], y2 = b2[t], y3 = b3[t];
    c0[t] += a00 * y0 + a10 * y1 + a20 * y2 + a30 * y3;
    c1[t] += a01 * y0 + a11 * y1 + a21 * y2 + a31 * y3;
  }
}
