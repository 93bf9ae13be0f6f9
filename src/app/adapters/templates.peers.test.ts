import { execa } from "execa";
import { expect, test } from "vitest";
import { pcacheck, scratchFolder } from "../../testing/command.js";
import { python, rscript } from "./interpreters.js";

test.each(["typescript", "javascript", "python", "r", "octave", "cpp"])(
  "the %s template conforms, by the commands that init prints",
  async (language) => {
    const cwd = scratchFolder();
    const { stdout } = await pcacheck(["init", language], { cwd });
    const commands = stdout.match(/(?<=^ {2}).+/gm);
    const check = commands.pop().split(" ").slice("npx pcacheck check".split(" ").length);
    for (const command of commands) await execa(command, { cwd, shell: true });

    const subject = check.map((word) => ({ python3: python(), Rscript: rscript() })[word] ?? word);
    const report = JSON.parse((await pcacheck(["check", "--json", ...subject], { cwd })).stdout);
    expect(report).toMatchObject({ verdict: "conforms", notes: [] });
    expect(report.cases).toBeGreaterThanOrEqual(2000);
  },
);
