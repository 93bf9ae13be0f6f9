import { law, noComplaint } from "../notation.js";

export const inputUnchanged = law({
  id: "input-unchanged",
  title: "The input is left alone",
  statement: "The caller's data is as it was.",
  formula: String.raw`X_{\text{after}} = X_{\text{before}}`,
  why:
    "Centring in place saves a copy, and gives the right axes once. Whatever the caller does " +
    "next with the table then runs on other data.",
  about: ["linear", "kernel", "missing"],
  hint: "Compare the data with a copy after fitting, and return `inputMutated`, true or false.",

  measure: ({ answer: { inputMutated } }) => [
    inputMutated !== undefined && noComplaint(inputMutated && "Fitting changed the input."),
  ],
  catches: ["centres-in-place"],
});
