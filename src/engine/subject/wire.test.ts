import fc from "fast-check";
import { expect, test } from "vitest";
import { parseObject } from "../../core/lenient-json.js";
import { requestLine } from "./wire.js";

test("every finite double arrives exactly, with a point or an exponent", () => {
  const cell = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.constantFrom(-0, 0, 3, 1e20, 1e21, -1e21, 5e-324),
  );
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (row) => {
      const line = requestLine(1, { data: [row], newData: [row], options: {} });
      expect(JSON.parse(line).data).toEqual([row]);
      for (const numeral of line.split(/[[\]]/)[2].split(",")) {
        expect(numeral).toMatch(/[.e]/);
      }
    }),
    { seed: 1 },
  );
});

test("a missing cell is null, and a decimal a string", () => {
  expect(requestLine(7, { data: [[NaN, "0.1"]], k: 1, newData: [[2]], options: {} })).toBe(
    '{"id":7,"op":"fit","data":[[null,"0.1"]],"k":1,"newData":[[2.0]],"options":{}}\n',
  );
});

test("real options have a point or an exponent, and counts have neither", () => {
  const kernel = { type: "rbf", gamma: 2 ** 69, degree: 2, coef0: 0 };
  const options = { kernel, batches: [2, 3], varianceTarget: 1e-7, scale: true, whiten: undefined };
  expect(requestLine(7, { data: [], k: 1, newData: [], options })).toContain(
    '"k":1,"newData":[],"options":{"kernel":{"type":"rbf","gamma":590295810358705700000.0,"degree":2,"coef0":0.0},"batches":[2,3],"varianceTarget":1e-7,"scale":true}}',
  );
});

test("bare non-finite numbers are read, and strings that name them are left alone", () => {
  const text = String.raw`{"v":[NaN,-Infinity,Infinity,-nan,nan(ind),inf,NA,1e5],"e":"a \" NaN, inf"}`;
  expect(parseObject(text)).toEqual({
    v: ["NaN", "-Infinity", "Infinity", "NaN", "NaN", "Infinity", "NaN", 1e5],
    e: 'a " NaN, inf',
  });
});

test("a printed Python or JavaScript object is not JSON", () => {
  expect(parseObject("{'id': 1, 'components': [[1]]}")).toBeUndefined();
  expect(parseObject("{ id: 1, components: [ [ 1 ] ] }")).toBeUndefined();
});
