/** The fields of a reply, as they are written. src/spec/fields.ts says what each of them means. */

/** How many rows, columns, components or new rows there are. */
export type Extent = "n" | "d" | "k" | "m";

export interface FieldFormat {
  shape: readonly [length: Extent] | readonly [rows: Extent, columns: Extent];
  /** What scikit-learn and R call it in a stored result. */
  aliases?: readonly string[];
  /** Kernel PCA has it too. */
  kernel?: boolean;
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
