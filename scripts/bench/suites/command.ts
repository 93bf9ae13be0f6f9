/** The command and the library's `check`, each as a whole process. */
import { execa } from "execa";
import { packageFile } from "../../../src/io/paths.js";
import { COMMAND, median, race, time } from "../measure.js";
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

async function checks(): Promise<void> {
  const { mpmath } = await rivalsOn(normalTable(30, 6), 50);
  const { ms, cases } = await checked("ml-pca");
  const rival = "as many 30×6 PCAs by mpmath at 50 digits";
  race(`check ml-pca, ${cases} inputs`, ms, rival, cases * mpmath, 2);

  const allowance = ["1.5 times check ml-pca", 1.5 * ms] as const;
  for (const [subject, work] of [
    ["sklearn:full", "own CPU time, checking a Python subject"],
    ["ml-pca:nipals", "own CPU time, checking one that fails and shrinks"],
  ]) {
    race(work, (await checked(subject)).own, ...allowance, 1);
  }

  const script = 'import { check } from "pcacheck"; await check("ml-pca");';
  const library = await time(() =>
    execa(process.execPath, ["--input-type=module", "-e", script], { cwd: packageFile() }),
  );
  race('check("ml-pca") from the library', library, ...allowance);
}

async function starts(): Promise<void> {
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
    race(work, await node(COMMAND, ...args), "four times an empty Node process", 4 * empty, 1);
  }
}

export async function races(): Promise<void> {
  await checks();
  await starts();
}
