import type { Declared } from "../core/contract.js";
import type { Cause, LawResult, Report } from "../core/report.js";

export const B = [
  [1, 2],
  [3, 1],
  [3, 5],
  [5, 4],
];

/** A law judged on ten inputs of each family, failing on as many as `failed` says. */
export function lawResult(id: string, failed: Record<string, number>): LawResult {
  const total = Object.values(failed).reduce((sum, n) => sum + n, 0);
  const tallies = Object.entries(failed).map(([family, n]) => [
    family,
    { judged: 10, failed: n, worst: 0.01 },
  ]);
  return {
    id,
    statement: `What ${id} says.`,
    status: total > 0 ? "fails" : "holds",
    judged: 10 * tallies.length,
    failed: total,
    worst: 0.01,
    byFamily: Object.fromEntries(tallies),
  };
}

export const conformingReport = (changes: Partial<Report> = {}): Report => ({
  schemaVersion: 1,
  verdict: "conforms",
  subject: {
    name: "mine",
    version: "1.2",
    precision: "float64",
    centers: true,
    scoresCentered: true,
    tolerance: 0,
    features: [],
    kernelOnly: false,
    limits: {},
  },
  seed: 7,
  cases: 2040,
  conventions: { divisor: "n-1", scaleDivisor: null },
  notes: [],
  failures: [],
  causes: [],
  tiers: { everyday: "conforms", large: "conforms", degenerate: "conforms", extreme: "conforms" },
  laws: [
    lawResult("orthonormality", { plain: 0, wide: 0 }),
    lawResult("spectrum", { plain: 0, wide: 0 }),
    { ...lawResult("scores", {}), status: "not run", hint: "Return `scores`." },
  ],
  families: [
    { id: "plain", cases: 10, digits: { largest: 15.2, smallest: 12.9 } },
    { id: "wide", cases: 10, digits: null },
  ],
  ...changes,
});

export const wrongDivisor: Cause = {
  diagnosis: { id: "divisor", cause: "Variances are divided by d.", remedy: "Divide by n − 1." },
  title: "The figures in `variances` are wrong.",
  harm: "wrong",
  tier: "everyday",
  harms: { everyday: "wrong" },
  onset: null,
  law: "spectrum",
  laws: ["spectrum"],
  families: ["plain", "wide"],
  observation: "Variance 1 is too large.",
  counterexample: { data: B, k: 2, newData: [[2, 2]], options: {} },
  ignoresNewData: true,
  comparisons: [
    {
      quantity: "variances",
      returned: [[6.56155281280883, 2.4384471871911697]],
      expected: [[4.3743685418725535, 1.6256314581274465]],
    },
  ],
  dependsOnEarlierCalls: false,
  log: "",
};

/** `spectrum` fails on two families, for one cause. */
export function failingReport(cause: Partial<Cause> = {}, changes: Partial<Report> = {}): Report {
  const only = { ...wrongDivisor, ...cause };
  const [holds, , notRun] = conformingReport().laws;
  return conformingReport({
    verdict: "fails",
    causes: [only],
    tiers: { ...conformingReport().tiers, [only.tier]: "fails" },
    failures: ["plain", "wide"].map((family) => ({
      law: "spectrum",
      family,
      count: 4,
      tiers: [only.tier],
      cause: 0,
      diagnosis: only.diagnosis?.cause ?? null,
      counterexample: only.counterexample,
    })),
    laws: [holds, lawResult("spectrum", { plain: 4, wide: 4 }), notRun],
    ...changes,
  });
}

export const incompleteReport = (reason: string): Report =>
  conformingReport({
    verdict: "incomplete",
    reason,
    subject: null,
    cases: 0,
    laws: [],
    families: [],
  });

export const MARKUP = `<img src="x">&nbsp;]]> *a* ~b~ [c](d) www.example.com | \\`;
const foreign = `${MARKUP}\n\`\`\`\n</pre><script>\n✓ fine\r\u001b[2J\u009b\u0000\u202e\ud800\uffff`;

/** Reports with markup and escapes wherever a subject or a user has a say. */
export const hostileReports: Report[] = [
  failingReport(
    {
      diagnosis: null,
      harm: "refuses",
      observation: foreign,
      log: foreign,
      comparisons: [{ quantity: foreign, returned: [[foreign]], expected: [[1]] }],
    },
    {
      subject: { ...(conformingReport().subject as Declared), name: foreign, version: foreign },
      notes: [foreign],
      gone: [{ law: foreign, family: foreign, reason: foreign }],
    },
  ),
  incompleteReport(foreign),
];
