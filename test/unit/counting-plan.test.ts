import assert from "node:assert/strict";
import { countingPlan } from "../../server/workspace/counting-plan";
import { describeWait } from "../../server/workspace/counting-wait";
import { obstacleInAdvance } from "../../server/workspace/rerun-policy";

describe("the plan for the counting pass", () => {
  it("has a limit only where nobody asked for the pass", () => {
    const settings = [
      {},
      { counting: "traffic" },
      { unsampled: true },
      { countingLimit: 0 },
      { counting: "flops", countingLimit: 5 },
    ] as const;
    assert.deepEqual(
      settings.map((each) => countingPlan(each, {}, "/").countingLimit),
      [60, Infinity, Infinity, Infinity, 5],
    );
  });

  it("finds a topology's file from the settings' folder", () => {
    const sources = ["node.xml", "pack:2 core:4 pu:1"].map(
      (topology) => countingPlan({ topology }, {}, "/p").caches?.topology,
    );
    assert.deepEqual(sources, ["/p/node.xml", "pack:2 core:4 pu:1"]);
  });

  it("refuses a topology without the cache model, unless the command line turns the settings' off", () => {
    assert.throws(() => countingPlan({}, { topology: "a.xml", counting: "flops" }, "/"), /--counting traffic/);
    assert.throws(() => countingPlan({ counting: "off" }, { unsampled: true }, "/"), /--counting traffic/);
    assert.equal(countingPlan({ topology: "a.xml" }, { counting: "off" }, "/").caches, undefined);
  });

  it("has no pass on another architecture, even when told to", () => {
    const plan = { counting: "traffic" as const, command: { argv: ["a"], cwd: "/", env: {} } };
    assert.match(obstacleInAdvance(plan, { architecture: "aarch64" }, {})?.reason ?? "", /x86-64.*aarch64/);
    assert.equal(obstacleInAdvance(plan, { architecture: "x86_64" }, {}), undefined);
  });

  it("tells how long it will take", () => {
    const waits = [
      [3, 15, 60],
      [3, 600, 60],
      [20, 15, 60],
      [20, 15, Infinity],
      [0, 600, Infinity],
    ];
    assert.deepEqual(
      waits.map(([elapsed, expected, limit]) => describeWait({ elapsed, expected, limit })),
      ["about 12 s left", "at most 57 s left", "at most 40 s left", "taking longer than expected", "about 10 min left"],
    );
  });
});
