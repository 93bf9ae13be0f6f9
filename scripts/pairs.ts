/**
 * `npm run pairs [-- --pairs N --seed N]` plants two faults at random in one PCA, and checks it.
 * A pair counts if the report has just two causes, one for each fault, with the more serious first.
 * Exits 1 if fewer than nine in ten do.
 */
import { availableParallelism } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { program } from "commander";
import { check, type Cause, type Request, type Subject } from "pcacheck";
import { faults, isPairable, reportedFaults, together, type Fault } from "pcacheck/planted";
import { numeric } from "../src/app/cli/arguments.js";
import { whole } from "../src/core/options.js";
import { mostSeriousFirst } from "../src/core/tiers.js";
import { oneOf, seededRandom } from "../src/math/linalg/random.js";
import { inParallel } from "./parallel.js";

program
  .option("--pairs <n>", "how many pairs", numeric(whole(1)), 50)
  .option("--seed <n>", "which pairs", numeric(whole(0)), 1)
  .option("--runs <n>", "the inputs of each check; by default, all", numeric(whole(1)))
  .option("--jobs <n>", "how many pairs at once", numeric(whole(1)), availableParallelism())
  .parse();
const { pairs, seed, runs, jobs } = program.opts<{
  pairs: number;
  seed: number;
  runs?: number;
  jobs: number;
}>();

/** A hang ends a run, so that nothing else can be seen. */
const candidates = [...faults, ...reportedFaults].filter(
  (fault) => isPairable(fault) && !fault.id.endsWith("hangs"),
);

const memory = new Map();
const alone = new Map<Fault, Cause | undefined>();

async function causeOf(fault: Fault): Promise<Cause | undefined> {
  if (!alone.has(fault)) alone.set(fault, (await check(fault.create, { memory, runs })).causes[0]);
  return alone.get(fault);
}

async function replyOf(
  create: () => Subject<never>,
  { counterexample, earlierCalls = [] }: Cause,
): Promise<unknown> {
  const subject = create();
  const ask = async (request?: Request): Promise<unknown> => {
    const sent = structuredClone(request) as Request<never>;
    return [await (async () => subject.fit(sent))().catch(String), sent];
  };
  for (const request of earlierCalls) await ask(request);
  return ask(counterexample);
}

/** One fault can undo another, as by skipping its step or declaring a limit that keeps its inputs away. */
async function survives(fault: Fault, other: Fault, both: () => Subject): Promise<boolean> {
  const cause = await causeOf(fault);
  if (!cause?.counterexample) return false;
  const isAdmitted = await check(both, { replay: [{ request: cause.counterexample }] }).then(
    Boolean,
    () => false,
  );
  return (
    isAdmitted && !isDeepStrictEqual(await replyOf(both, cause), await replyOf(other.create, cause))
  );
}

/** What one fault alone does on a cause's counterexample, to the law that the cause shows. */
async function replayed(
  { law, counterexample, earlierCalls }: Cause,
  fault: Fault,
): Promise<Cause | undefined> {
  const replay = counterexample && [{ request: counterexample, earlierCalls }];
  const { causes } = await check(fault.create, { replay, laws: [law] });
  return causes.find(({ laws }) => laws.includes(law));
}

/**
 * A cause is a fault's if that fault breaks its law alone, or if the other one does not.
 * @returns the worst that the fault is known to do alone, or undefined if the cause is not its own
 */
async function asCauseOf(cause: Cause, fault: Fault, other: Fault): Promise<Cause | undefined> {
  const own = await replayed(cause, fault);
  if (!own && (await replayed(cause, other))) return undefined;
  return [own ?? [], alone.get(fault) ?? []].flat().sort(mostSeriousFirst)[0];
}

/** Draws until it has two faults that both still show when they are together. */
async function tryPair(index: number): Promise<boolean> {
  const random = seededRandom(1000 * seed + index);
  for (;;) {
    const [a, b] = [oneOf(random, candidates), oneOf(random, candidates)];
    const both = together(a, b);
    if (!both || !(await survives(a, b, both)) || !(await survives(b, a, both))) continue;

    const { causes } = await check(both, { memory, runs });
    let counts = false;
    for (const [first, second] of causes.length === 2
      ? [
          [a, b],
          [b, a],
        ]
      : []) {
      const [worse, lesser] = [
        await asCauseOf(causes[0], first, second),
        await asCauseOf(causes[1], second, first),
      ];
      if (worse && lesser && mostSeriousFirst(worse, lesser) <= 0) counts = true;
    }
    console.log(`${counts ? "told apart" : "NOT"}  ${a.id} + ${b.id}`);
    for (const { harm, tier, diagnosis, title } of counts ? [] : causes) {
      console.log(`    ${harm} on ${tier}: ${diagnosis?.cause ?? title}`);
    }
    return counts;
  }
}

const results = await inParallel([...Array(pairs).keys()], jobs, tryPair);
const told = results.filter(Boolean).length;
console.log(`\n${told} of ${pairs} pairs give two causes, the more serious first.`);
if (told < 0.9 * pairs) process.exitCode = 1;
