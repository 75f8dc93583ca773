import assert from "node:assert/strict";
import { textTable } from "../../../server/cli/output/grid";
import { styleOf, wrap } from "../../../server/cli/output/terminal";
import { cutTo } from "../../../server/cli/output/text-width";
import { treeTables } from "../../../server/present/tables/region-tree";
import { runOf } from "../../support/samples/recordings";

const accented = "re\u0301sume\u0301";

describe("wide and combining characters in a terminal", () => {
  it("leave the columns of the region tree aligned", () => {
    const run = runOf([{}], [{}]);
    const [loop = assert.fail()] = run.regions;
    const metrics = { ...loop.metrics, ownTime: loop.metrics.time };
    const regions = ["solver", "行列積", accented, "🚀 go"].map((name, index) => ({
      ...loop,
      metrics,
      name,
      id: String(index),
      parent: index === 0 ? null : "0",
    }));
    const [table = assert.fail()] = treeTables({ ...run, regions });
    assert.deepEqual(textTable(table, styleOf({})), [
      "",
      "  Region      Time  Own time  Calls",
      "  solver    1.00 s    1.00 s      1",
      "  │ 行列積  1.00 s    1.00 s      1",
      `  │ ${accented}  1.00 s    1.00 s      1`,
      "  │ 🚀 go   1.00 s    1.00 s      1",
    ]);
  });

  it("decide where a sentence wraps", () => {
    assert.deepEqual(wrap("行列積 行列積 ab", 9, ""), ["行列積", "行列積 ab"]);
    assert.deepEqual(wrap(`${accented} ab`, 9, ""), [`${accented} ab`]);
  });

  it("are cut whole", () => {
    assert.equal(cutTo("行列積", 5), "行列");
    assert.equal(cutTo("a🚀b", 2), "a");
    assert.equal(cutTo(accented, 2), "re\u0301");
  });
});
