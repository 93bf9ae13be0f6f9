import { describe, expect, it } from "vitest";
import { InputError } from "./errors.js";
import { choice, flag, fraction, optionsOf, rule, whole } from "./options.js";

const OPTIONS = optionsOf({
  k: whole(1),
  share: fraction.optional(),
  quiet: flag.default(false),
  order: choice(["rows", "columns"]).default("rows"),
  shard: optionsOf({ index: whole(1, 9), names: rule("a list", Array.isArray) }).optional(),
});

describe("a table of options", () => {
  it("fills in the defaults, also for undefined, and leaves the caller's object alone", () => {
    const given = Object.freeze({ k: 2, quiet: undefined });
    expect(OPTIONS.parse(given)).toEqual({ k: 2, quiet: false, order: "rows" });
  });

  it("keeps every valid value", () => {
    const shard = { index: 9, names: [] };
    const given = { k: 1, share: 0.5, quiet: true, order: "columns", shard };
    expect(OPTIONS.parse(given)).toEqual(given);
  });

  it.each([
    [null, "The options must be an object, not null."],
    [{}, "k must be a whole number of at least 1, not undefined."],
    [{ k: "2" }, 'k must be a whole number of at least 1, not "2".'],
    [{ k: 1, share: 1 }, "share must be a number strictly between 0 and 1, not 1."],
    [{ k: 1, share: "0.5" }, 'share must be a number strictly between 0 and 1, not "0.5".'],
    [{ k: 1, quiet: null }, "quiet must be one of true, false, not null."],
    [{ k: 1, order: "row" }, 'order must be one of "rows", "columns", not "row".'],
    [{ K: 1 }, 'There is no option "K". There are: k, share, quiet, order, shard.'],
    [{ k: 1, shard: 3 }, "shard must be an object { index, names }, not 3."],
    [{ k: 1, shard: { index: 10 } }, "shard.index must be a whole number from 1 to 9, not 10."],
    [{ k: 1, shard: { of: 2 } }, 'There is no option "shard.of". There are: index, names.'],
  ])("refuses %j", (given, message) => {
    expect(() => OPTIONS.parse(given)).toThrow(new InputError(message));
  });

  it("lends out one option, under another name", () => {
    expect(() => OPTIONS.shape.k.parse(0, "--keep")).toThrow("--keep must be a whole number");
  });
});
