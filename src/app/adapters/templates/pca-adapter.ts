// Lets pcacheck test a PCA. Replace the call to `pca` with a call to yours.
import type { Subject } from "pcacheck";

export default {
  name: "my-pca",
  // Options that your PCA takes, such as "scale" and "whiten". They arrive in `options`.
  features: [],
  fit({ data, k, newData }) {
    const { mean, axes, variances } = pca(data);
    const components = axes.slice(0, k);
    const project = (row: number[]) => components.map((axis) => dot(minus(row, mean), axis));
    // Any one of `components`, `scores` and `variances` will do; each further field lets more laws run.
    return {
      components,
      variances: variances.slice(0, k),
      mean,
      scores: data.map(project),
      newScores: newData.map(project),
    };
  },
} satisfies Subject;

// A stand-in PCA, by one-sided Jacobi: rotate pairs of centred columns until all are perpendicular.
function pca(data: number[][]) {
  const mean = data[0].map((_, j) => data.reduce((sum, row) => sum + row[j], 0) / data.length);
  const columns = mean.map((centre, j) => data.map((row) => row[j] - centre));
  const axes = mean.map((_, i) => mean.map((_, j) => Number(i === j)));
  const negligible = Number.EPSILON * columns.reduce((sum, column) => sum + dot(column, column), 0);

  for (let sweep = 0, rotated = true; rotated && sweep < 50; sweep++) {
    rotated = false;
    for (let i = 0; i < columns.length; i++) {
      for (let j = 0; j < i; j++) {
        const [a, b] = [columns[j], columns[i]];
        if (!(Math.abs(dot(a, b)) > negligible)) continue;
        const angle = Math.atan2(2 * dot(a, b), dot(a, a) - dot(b, b)) / 2;
        rotate(a, b, angle);
        rotate(axes[j], axes[i], angle);
        rotated = true;
      }
    }
  }

  const variances = columns.map((column) => dot(column, column) / (data.length - 1));
  const order = [...variances.keys()].sort((i, j) => variances[j] - variances[i]);
  return { mean, axes: order.map((i) => axes[i]), variances: order.map((i) => variances[i]) };
}

function rotate(a: number[], b: number[], angle: number) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let i = 0; i < a.length; i++) {
    const x = a[i];
    a[i] = cos * x + sin * b[i];
    b[i] = cos * b[i] - sin * x;
  }
}

function dot(a: number[], b: number[]) {
  return a.reduce((sum, x, i) => sum + x * b[i], 0);
}

function minus(a: number[], b: number[]) {
  return a.map((x, i) => x - b[i]);
}
