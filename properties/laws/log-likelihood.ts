import { claim, law, lengths } from "../notation.js";

export const logLikelihood = law({
  id: "log-likelihood",
  title: "The log-likelihood",
  statement:
    "A new row's log-likelihood is that of the normal distribution with the model's covariance.",
  formula: String.raw`\ln p(y) = -\tfrac{1}{2} \bigl( d \ln 2\pi + \ln \det M + (y - \mu)^\top M^{-1} (y - \mu) \bigr)`,
  why:
    "Along the eigenvectors of M a row's coordinates are independent and normal, so their " +
    "densities multiply. Each adds −½(ln 2π + ln λ + z²/λ), and the product of the λ is det M.",
  needs: ["logLikelihood"],
  hint: "Return `logLikelihood`.",
  premises: ["orthonormality", "ordering"],

  measure({ reply: { logLikelihood }, Y, d, model, bounds }) {
    if (!logLikelihood) return [];
    // Each eigenvalue of M may be off by this share of itself, and so then may each z²/λ.
    const [least, largest] = [model.noise.value, model.λ.largest];
    const share = (2 * model.error) / least;
    const ofLogarithms =
      share + bounds.backward * (Math.abs(Math.log(least)) + Math.abs(Math.log(largest)));
    const [rows, moved] = [lengths(Y.T).toNumbers()[0], Math.sqrt(d) * bounds.cell];
    const within = rows.map(
      (y) => d * ofLogarithms + (share * y * y + moved * (2 * y + moved)) / least,
    );
    return [claim("logLikelihood", logLikelihood).equals("ln p(y)", model.logLikelihood, within)];
  },
  catches: ["likelihood-without-constant", "likelihood-of-raw-rows"],
});
