/** Python and R come from PATH, unless a setting names another. */

export const python = (): string => process.env.PCACHECK_PYTHON ?? "python3";

export const rscript = (): string => process.env.PCACHECK_RSCRIPT ?? "Rscript";
