/** The package as a user gets it: installed into a new project outside the checkout. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { python } from "../src/app/adapters/interpreters.js";
import { packageFile } from "../src/io/paths.js";
import { scratchFolder } from "../src/testing/command.js";

/** Without what npm and vitest tell their children about this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_PATH)/.test(name)),
);
const inside = (cwd: string) => execa({ cwd, env, extendEnv: false });

/** A repository of the working tree as it is, so that building it disturbs no other test. */
async function snapshot() {
  const folder = scratchFolder();
  const git = inside(folder);
  await git`git init --quiet`;
  await git`git --work-tree ${packageFile()} add --all`;
  await git`git -c user.name=test -c user.email=test@example.com commit --quiet --message snapshot`;
  await git`git checkout --quiet -- .`;
  return folder;
}

const sources = {
  "npm pack": async () => {
    const folder = await snapshot();
    await inside(folder)`npm ci --ignore-scripts --prefer-offline --no-audit`;
    await inside(folder)`npm pack`;
    return join(folder, `pcacheck-${manifest.version}.tgz`);
  },
  "a git URL": async () => `git+${pathToFileURL(await snapshot())}`,
};

const adapter = `
import { defineSubject, pca } from "pcacheck";

export default defineSubject({
  name: "mine",
  fit: ({ data, k }) => ({ components: pca(data, { k }).components }),
});
`;

const suite = `
import { check, exactPca, pca, verify } from "pcacheck";
import { describePca } from "pcacheck/vitest";
import subject from "./adapter.js";

export const functions = [check, exactPca, verify];
// @ts-expect-error -- which would be unused if the types did not resolve
export const mistake = () => pca([[1], [2]], { method: "guess" });

describePca(subject, { runs: 50 });
`;

test.each(Object.keys(sources))("installed from %s", { timeout: 900_000 }, async (source) => {
  const project = scratchFolder({ "adapter.ts": adapter, "pca.test.mts": suite });
  const run = inside(project);
  const setType = (type: string) => run`npm pkg set type=${type}`;
  writeFileSync(join(project, "package.json"), "{}");
  const tools = ["vitest", "typescript", "@types/node"].map(
    (name) => `${name}@${manifest.devDependencies[name]}`,
  );
  await run`npm install -D --prefer-offline --no-audit ${await sources[source]()} ${tools}`;
  const pcacheck = ["--no-install", "pcacheck"];

  for (const type of ["commonjs", "module"]) {
    await setType(type);
    expect((await run`npx ${pcacheck} check ./adapter.ts --runs 50`).stdout).toContain("conforms");
  }

  await run`npx ${pcacheck} init python`;
  const inPython = await run`npx ${pcacheck} check --runs 50 -- ${python()} pca_adapter.py`;
  expect(inPython.stdout).toContain("conforms");
  expect((await run`npx ${pcacheck} check sklearn:full --smoke`).stdout).toContain("components");
  await expect(run`npx ${pcacheck} check ml-pca`).rejects.toThrow("npm install -D ml-pca");

  await run`npx ${pcacheck} init typescript`;
  await run`npx --no-install tsc --noEmit --strict --skipLibCheck --module nodenext pca.test.mts pca-adapter.ts`;
  const tests = JSON.parse((await run`npx --no-install vitest run --reporter json`).stdout);
  expect(tests.numPassedTests).toBeGreaterThan(5);
});
