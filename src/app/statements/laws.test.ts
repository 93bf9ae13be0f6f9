import * as fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "../../../properties/inputs/ordinary.js";
import { laws } from "../../../properties/laws/index.js";
import { faults } from "../../../properties/planted/index.js";
import { check } from "../api/check.js";
import { lawProperty } from "./laws.js";

const named = (items, id) => items.find((item) => item.id === id);

test.each([
  ["spectrum", "divides-by-n"],
  ["spectrum", "never-centred"],
  ["orthonormality", "loadings-as-components"],
  ["variance-ratios", "ratios-over-kept"],
  ["new-data", "new-rows-own-mean"],
  ["ordering", "ascending"],
])("on %s and %s, fast-check and check both find a small, plain input", async (id, fault) => {
  const [law, { create }] = [named(laws, id), named(faults, fault)];
  const property = await lawProperty(law, create(), { families: [plain] });
  const { counterexample } = await fc.check(property, { seed: 1 });
  const { causes } = await check(create, { laws: [law], families: [plain], runs: 40 });

  // Only `check` keeps to everyday inputs, which have a third row and a second column.
  for (const { data } of [counterexample[0].request, causes[0].counterexample]) {
    expect(data.flat().join("")).toMatch(/^[01]{2,6}$/);
  }
});

test("a failed assertion shows the request, and says what is wrong with the reply", async () => {
  const property = await lawProperty(
    named(laws, "spectrum"),
    named(faults, "divides-by-n").create(),
  );
  await expect(fc.assert(property, { seed: 1 })).rejects.toMatchObject({
    message: expect.stringMatching(/Counterexample: \[\{"data":\[\[\d\],\[\d\]\],"k":1,/),
    cause: { message: expect.stringMatching(/^The error in variances is 0\.25/) },
  });
});
