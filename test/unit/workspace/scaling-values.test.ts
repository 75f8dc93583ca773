import assert from "node:assert/strict";
import { parseValues } from "../../../server/model/results/scaling";

describe("the values of a scaling study", () => {
  const cases = {
    "1,2,float": "1 2 float",
    "1..3,2": "1 2 3",
    "2-4": "2 3 4",
    "10..30:10": "10 20 30",
    "1..9:x2": "1 2 4 8",
  };
  for (const [text, values] of Object.entries(cases)) it(text, () => assert.equal(parseValues(text).join(" "), values));
  for (const text of ["", "3..1", "1..9:0", "0..9:x2", "1..", "a b", "$(x)"])
    it(`refuses "${text}"`, () => assert.throws(() => parseValues(text), /neither a value nor a range/));
  it("refuses too many", () => assert.throws(() => parseValues("1..99999999999"), /more than 200/));
});
