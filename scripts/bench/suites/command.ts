/** The command and the library's `check`, each as a whole process. */
import { execa } from "execa";
import { packageFile } from "../../../src/io/paths.js";
import { COMMAND, median, time, type Race } from "../measure.js";
import { normalTable, rivalsOn } from "./oracle.js";

/** The process ends by printing the CPU time that it used itself, without its subject's. */
const OWN_TIME = `data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.cpuUsage())))`;

async function checked(subject: string): Promise<{ ms: number; own: number; cases: number }> {
  const own: number[] = [];
  let cases = 0;
  const ms = await time(async () => {
    const args = ["--import", OWN_TIME, COMMAND, "check", subject, "--json"];
    const { stdout, stderr } = await execa(process.execPath, args, {
      cwd: packageFile(),
      reject: false,
    });
    const { user, system } = JSON.parse(stderr);
    own.push((user + system) / 1000);
    cases = JSON.parse(stdout).cases;
  });
  if (cases < 2000) throw new Error(`check ${subject} judged only ${cases} inputs`);
  return { ms, own: median(own), cases };
}

async function* checks(): AsyncGenerator<Race> {
  const { mpmath } = await rivalsOn(normalTable(30, 6), 50);
  const { ms, cases } = await checked("ml-pca");
  yield {
    work: `check ml-pca, ${cases} inputs`,
    milliseconds: ms,
    rival: "as many 30×6 PCAs by mpmath at 50 digits",
    rivalMilliseconds: cases * mpmath,
    target: 2,
  };

  const allowance = { rival: "1.5 times check ml-pca", rivalMilliseconds: 1.5 * ms };
  for (const [subject, work] of [
    ["sklearn:full", "own CPU time, checking a Python subject"],
    ["ml-pca:nipals", "own CPU time, checking one that fails and shrinks"],
  ]) {
    yield { work, milliseconds: (await checked(subject)).own, ...allowance, target: 1 };
  }

  const script = 'import { check } from "pcacheck"; await check("ml-pca");';
  const library = await time(() =>
    execa(process.execPath, ["--input-type=module", "-e", script], { cwd: packageFile() }),
  );
  yield { work: 'check("ml-pca") from the library', milliseconds: library, ...allowance };
}

async function* starts(): AsyncGenerator<Race> {
  // Loading extra certificates can double the start of an empty Node, which would flatter the ratios.
  const env = { NODE_EXTRA_CA_CERTS: undefined };
  const node = (...args: string[]): Promise<number> =>
    time(() => execa(process.execPath, args, { env }));
  const empty = await node("-e", "");
  for (const [work, ...args] of [
    ["--help", "--help"],
    ["explain", "explain"],
    ["explain, a theorem", "explain", "rayleigh"],
    ["explain, a law", "explain", "orthonormality"],
    ["fit, iris", "fit", packageFile("golden/data/iris.csv")],
  ]) {
    yield {
      work,
      milliseconds: await node(COMMAND, ...args),
      rival: "four times an empty Node process",
      rivalMilliseconds: 4 * empty,
      target: 1,
    };
  }
}

export async function* races(): AsyncGenerator<Race> {
  yield* checks();
  yield* starts();
}
