import leven from "leven";

/** The fields of a description, and the limits, which are easily put beside them by mistake. */
const NAMES = `name version precision divisor scaleDivisor centers scoresCentered tolerance features
  uncentredScale rankCutoff kernelOnly limits wide fullK missing minColumns maxColumns maxRows minGap`.split(
  /\s+/,
);

const plain = (name: string): string => name.toLowerCase().replace(/[_-]/g, "");

const resembles = (name: string, known: string): boolean =>
  leven(plain(name), plain(known)) <= (known.length > 7 ? 2 : known.length > 5 ? 1 : 0);

/**
 * What a subject meant as its description. A misspelt field is kept, so that it is refused:
 * ignoring it could get a correct PCA accused. Anything else is the subject's own business.
 */
export const described = (subject: object): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(subject).filter(
      ([name, value]) =>
        typeof value !== "function" &&
        !name.startsWith("_") &&
        NAMES.some((known) => resembles(name, known)),
    ),
  );
