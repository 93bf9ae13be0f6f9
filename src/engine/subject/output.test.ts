import fc from "fast-check";
import { expect, test } from "vitest";
import { parseObject } from "../../core/lenient-json.js";
import { Output } from "./output.js";

function listen() {
  const replies: unknown[] = [];
  const output = new Output((text) => {
    const object = parseObject(text);
    return object?.id === 1 && replies.push(object) > 0;
  });
  return { output, replies };
}

test("finds a reply amid any noise, in any layout, however it is cut into chunks", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'{}[]"\\:, a\n') });
  fc.assert(
    fc.property(
      awkward,
      awkward,
      awkward,
      fc.constantFrom(0, 2),
      fc.constantFrom("\n", "\r\n"),
      fc.integer({ min: 1, max: 40 }),
      (noise, after, error, indent, newline, size) => {
        const reply = { id: 1, limits: { wide: false }, components: [[1, 2]], error, last: {} };
        // As the value of a field of an unfinished object, it counts only if it ends its line.
        const ending = /\{[^]*("\s*:\s*\[?|\}\s*,)\s*$/.test(noise) ? `\n${after}` : after;
        const text = [noise, JSON.stringify(reply, null, indent), ending]
          .join("")
          .replaceAll("\n", newline);
        const { output, replies } = listen();
        for (let i = 0; i < text.length; i += size) output.stdout(text.slice(i, i + size));
        expect(replies).toEqual([reply]);
        expect(output.takeLog()).toBe((noise + ending).trim());
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  ["without a newline", "{x"],
  ["of lines", "some progress\n"],
  ["of objects that never close", '{"a":\n'],
])("outlasts a flood %s longer than any string can be", (_, unit) => {
  const { output, replies } = listen();
  const chunk = unit.repeat(2 ** 22 / unit.length);
  for (let i = 0; i < 140; i++) {
    output.stdout(chunk);
    output.stderr(chunk);
  }
  output.stdout('{"id":1}\n');
  expect(replies).toEqual([{ id: 1 }]);
  expect(output.takeLog().length).toBeLessThanOrEqual(4000);
});

test("offers each character a bounded number of times, however deep the nesting", () => {
  let offered = 0;
  const output = new Output((text) => ((offered += text.length), false));
  const text = "{".repeat(20_000) + "}\n".repeat(20_000);
  output.stdout(text);
  expect(offered).toBeLessThan(text.length);
});

test("a carriage return ends a line too", () => {
  const { output, replies } = listen();
  output.stdout('progress {"step": {"id":1}\r100%');
  expect(replies).toEqual([{ id: 1 }]);
});
