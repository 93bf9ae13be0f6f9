/** The fields of a reply, as they are written. src/spec/fields.ts says what each of them means. */

/** How many rows, columns, components or new rows there are; or a single number. */
export type Extent = "n" | "d" | "k" | "m" | "one";

export interface FieldFormat {
  shape: readonly [length: Extent] | readonly [rows: Extent, columns: Extent];
  /** What scikit-learn and R call it in a stored result. */
  aliases?: readonly string[];
  /** Kernel PCA has it too. */
  kernel?: boolean;
  /** Few libraries have it. It is not read from a stored result. */
  rare?: boolean;
}

const formats = {
  components: {
    shape: ["k", "d"],
    aliases: ["components_", "rotation", "loadings", "eigenvectors", "vectors"],
  },
  scores: { shape: ["n", "k"], aliases: ["x"], kernel: true },
  newScores: { shape: ["m", "k"], kernel: true },
  reconstruction: { shape: ["m", "d"] },
  variances: {
    shape: ["k"],
    aliases: ["explained_variance_", "explained_variance", "eigenvalues", "values", "sdev"],
    kernel: true,
  },
  singularValues: { shape: ["k"], aliases: ["singular_values_", "singular_values"], kernel: true },
  varianceRatios: {
    shape: ["k"],
    aliases: ["explained_variance_ratio_", "explained_variance_ratio"],
  },
  mean: { shape: ["d"], aliases: ["mean_", "center"] },
  scale: { shape: ["d"] },
  loadings: { shape: ["k", "d"], rare: true },
  fitScores: { shape: ["n", "k"], rare: true },
  tSquared: { shape: ["n"], rare: true },
  noiseVariance: { shape: ["one"], rare: true },
  modelCovariance: { shape: ["d", "d"], rare: true },
  modelPrecision: { shape: ["d", "d"], rare: true },
  logLikelihood: { shape: ["m"], rare: true },
} as const satisfies Record<string, FieldFormat>;

export type Field = keyof typeof formats;
export type VectorField = {
  [F in Field]: (typeof formats)[F]["shape"]["length"] extends 1 ? F : never;
}[Field];
export type MatrixField = Exclude<Field, VectorField>;

export const FORMATS: Record<Field, FieldFormat> = formats;
export const FIELDS = Object.keys(formats) as Field[];

export const isMatrixField = (field: Field): field is MatrixField =>
  FORMATS[field].shape.length === 2;

export const isOfNewRows = (field: Field): boolean => FORMATS[field].shape.includes("m");

/** A reply must have one of these. The first that it has says how many components there are. */
export const LEADING: Field[] = ["components", "loadings", "scores", "variances", "singularValues"];

/** The fields of probabilistic PCA. */
export const OF_MODEL: Field[] = [
  "noiseVariance",
  "modelCovariance",
  "modelPrecision",
  "logLikelihood",
];

/** With more columns, only `noiseVariance` of those is required or judged. */
export const MOST_MODEL_COLUMNS = 100;
