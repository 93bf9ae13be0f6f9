import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { statements } from "../../../properties/contents.js";
import { workExample } from "../statements/run.js";
import { outcome } from "./instance.js";

const [theorem, myth] = ["theorem", "myth"].map((kind) =>
  statements.find((entry) => entry.kind === kind),
);

const words = (entry, options, run) =>
  parseHTML(
    `<main>${outcome(entry, options, run)}</main>`,
  ).document.documentElement.textContent.replace(/\s+/g, " ");

test("a run is put in words that fit what was expected of it", async () => {
  const passed = { passed: true, cases: 7, worst: 0.25 };
  const failed = { passed: false, cases: 1, counterexample: await workExample(myth) };
  const [sound, faulty] = [{ seed: 1 }, { seed: 2, fault: "f", digits: 50 }];

  expect(words(theorem, sound, passed)).toContain("Held on 7 inputs. The worst error was 0.25");
  expect(words(theorem, sound, failed)).toContain("Failed after 1 input.");
  expect(words(theorem, faulty, failed)).toMatch(/Fault caught.*Given.*✗ Fails/);
  expect(words(theorem, faulty, passed)).toMatch(
    /No counterexample.*--seed 2 --fault f --digits 50/,
  );
  expect(words(myth, sound, failed)).toContain("Refuted");
  expect(words(myth, sound, passed)).toContain("No counterexample");
});

test("a failure without numbers shows its problem, as text", () => {
  const counterexample = { given: [], steps: [], claims: [], problem: "threw <b>this</b>" };
  expect(words(theorem, { seed: 1 }, { passed: false, cases: 1, counterexample })).toContain(
    "Problem threw <b>this</b>",
  );
});
