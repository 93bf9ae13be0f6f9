export const exitCode = { conforms: 0, fails: 1, usage: 2, incomplete: 3 } as const;
