/** The code that the properties run on and are written with, one folder a page. */
import { readdirSync } from "node:fs";
import { html } from "../../../io/html/html.js";
import { packageFile } from "../../../io/paths.js";
import type { Leaf } from "./layout.js";
import { listing } from "./typeset.js";

interface Appendix {
  name: string;
  title: string;
  about: string;
  folder: string;
  /** The files to read first. The others follow by name. */
  first: string[];
}

const appendices: Appendix[] = [
  {
    name: "reference",
    title: "The reference",
    about:
      "The PCA that the buttons and the pictures run. Begin with pca.ts, which centres the data, " +
      "asks one of the methods for the axes, and keeps k of them. F is the arithmetic: the same " +
      "code computes in float64 and at any number of digits.",
    folder: "src/math/reference",
    first: [
      "pca",
      "standardize",
      "subspace",
      "covariance",
      "deflation",
      "als",
      "kmeans",
      "uses",
      "randomized",
      "kernel",
    ],
  },
  {
    name: "linalg",
    title: "Its linear algebra",
    about:
      "Vectors, matrices and the factorisations under the reference. A matrix is a list of rows.",
    folder: "src/math/linalg",
    first: ["arithmetic", "vector", "matrix", "orthonormal", "qr", "svd", "eigen"],
  },
  {
    name: "notation",
    title: "The notation",
    about: "What laws, theorems and myths are written with: matrices, norms and claims.",
    folder: "src/spec/notation",
    first: ["matrix", "algebra", "claim", "spectra", "real"],
  },
  {
    name: "judge",
    title: "What a statement is given",
    about:
      "A law is given the evidence about one reply, with the bounds on rounding. A theorem is " +
      "given the reference, in the notation.",
    folder: "src/spec",
    first: ["statement", "evidence", "bounds", "reference", "judge"],
  },
  {
    name: "faults",
    title: "The planted faults",
    about:
      "The faults that statements are run on. Each takes a correct PCA, cut into named steps, and " +
      "replaces one or two of them.",
    folder: "properties/planted/faults",
    first: [],
  },
];

function leafOf({ name, title, about, folder, first }: Appendix, index: number): Leaf {
  const files = readdirSync(packageFile(folder)).filter((file) => /^[^.]+\.ts$/.test(file));
  const inOrder = [...new Set([...first.map((stem) => `${stem}.ts`), ...files.sort()])].filter(
    (file) => files.includes(file),
  );
  return {
    file: `code-${name}.html`,
    title,
    place: { kind: "Appendix", number: String.fromCharCode(65 + index) },
    outline: inOrder.map((file) => ({ id: file, title: file })),
    body: html`<p>${about}</p>
      <p class="files">${inOrder.map((file) => html`<a href="#${file}">${file}</a> `)}</p>
      ${inOrder.map(
        (file) =>
          html`<h2 id="${file}"><code>${folder}/${file}</code></h2>
            ${listing(`${folder}/${file}`)}`,
      )}`,
  };
}

export const appendixLeaves = (): Leaf[] => appendices.map(leafOf);
