import assert from "node:assert/strict";
import { toCsv } from "../../../server/cli/output/csv";
import { runOf } from "../../support/samples/recordings";

function check(name: string, expected: string) {
  it(`writes ${JSON.stringify(name)} as text`, () => {
    const run = runOf([{}], [{}]);
    const [, row] = toCsv({ ...run, regions: [{ ...run.regions[0], name }] });
    assert.equal(row.slice(0, row.indexOf(",,time,")), expected);
  });
}

describe("a cell of CSV", () => {
  check(" =1+1", "' =1+1");
  check("\u00a0@SUM(A1)", "'\u00a0@SUM(A1)");
  check("\n-2", `"'\n-2"`);
  check("\t=1+1", "\\u0009=1+1");
  check("a\x1b[31m\r\x9b\u202e", "a\\u001b[31m\\u000d\\u009b\\u202e");
  check("a - b", "a - b");
});
