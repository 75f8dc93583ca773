import assert from "node:assert/strict";
import path from "node:path";
import type { RegionView } from "../../../server/lsp/protocol";
import type { Run } from "../../../server/model/run";
import { LanguageClient } from "../../support/language-client";
import { assertNear } from "../../support/near";
import { compile, regionNamed, runCli, valueOf } from "../../support/programs";

const source = "test/programs/nesting.c";
const runCase = (name: string) =>
  runCli([
    "--details",
    "--counting",
    "off",
    "--roofs",
    "off",
    compile(source, { flags: ["-fopenmp", "-pthread"] }),
    name,
  ]);

/** By name: the region's parent, or its calls inside each of several. */
function parentsOf(run: Run, ...names: string[]): Record<string, unknown> {
  return Object.fromEntries(
    names.map((name) => {
      const { parent, parts } = regionNamed(run, name);
      return [name, parts?.map((part) => [part.parent, part.calls]) ?? parent];
    }),
  );
}

const timeOf = (run: Run, name: string): number => valueOf(regionNamed(run, name), "time");
const ownTimeOf = (run: Run, name: string): number => valueOf(regionNamed(run, name), "ownTime");
const assertSameTime = (actual: number, expected: number): void => {
  assertNear(actual, expected, 1e-6);
};

describe("regions inside each other on one thread", () => {
  let run: Run;
  let stdout: string;
  before(async () => {
    ({ run, stdout } = await runCase("serial"));
  });

  it("have their parents, and own times that add up exactly", () => {
    assert.deepEqual(parentsOf(run, "step", "solve", "smooth", "dot"), {
      step: null,
      solve: "marker:step",
      smooth: "marker:solve",
      dot: [
        [null, 1],
        ["marker:solve", 6],
        ["marker:step", 3],
      ],
    });
    const [, inSolve = NaN, inStep = NaN] = regionNamed(run, "dot").parts?.map(({ time }) => time.value ?? NaN) ?? [];
    assertSameTime(ownTimeOf(run, "step") + timeOf(run, "solve") + inStep, timeOf(run, "step"));
    assertSameTime(ownTimeOf(run, "solve") + timeOf(run, "smooth") + inSolve, timeOf(run, "solve"));
    assert.match(
      stdout,
      /Own time +Calls\n {2}step .* 3\n {2}│ solve .* 3\n {2}│ │ smooth .* 3\n {2}│ │ dot \(part\) .* 6\n/,
    );
  });

  it("keep their own time in a recursion, unless it passes through another region", () => {
    assert.deepEqual(parentsOf(run, "cycle", "relax", "even", "odd"), {
      cycle: null,
      relax: "marker:cycle",
      even: null,
      odd: "marker:even",
    });
    assertSameTime(ownTimeOf(run, "cycle") + timeOf(run, "relax"), timeOf(run, "cycle"));
    for (const name of ["even", "odd"]) assert.throws(() => ownTimeOf(run, name), /inside each other/);
  });

  it("are siblings without an own time if they overlap, and their common time is taken from their parent once", () => {
    assert.deepEqual(parentsOf(run, "first", "second", "late"), {
      first: "marker:around",
      second: "marker:around",
      late: "marker:second",
    });
    for (const name of ["first", "second"]) assert.throws(() => ownTimeOf(run, name), /overlap/);
    const covered = timeOf(run, "around") - ownTimeOf(run, "around");
    assert.ok(covered > timeOf(run, "first") && covered > timeOf(run, "second"));
    assert.ok(covered < timeOf(run, "first") + timeOf(run, "second"));
  });

  it("forget the calls before a RESET", () => {
    assert.deepEqual(parentsOf(run, "up"), { up: "marker:warm" });
    assertSameTime(ownTimeOf(run, "warm") + timeOf(run, "up"), timeOf(run, "warm"));
  });

  it("are a tree in the editor's view", async () => {
    const client = await LanguageClient.start();
    try {
      client.save("run.json", JSON.stringify(run));
      await client.ask("ridgeline/showRun", { file: path.join(client.folder, "run.json") });
      const views = (await client.ask<RegionView[]>("ridgeline/regions")).slice(0, 4);
      assert.deepEqual(
        views.map(({ id, parent, ownTime, parts }) => [
          id,
          parent,
          ownTime !== undefined,
          parts.map((part) => part.parent),
        ]),
        [
          ["marker:step", undefined, true, []],
          ["marker:solve", "marker:step", true, []],
          ["marker:smooth", "marker:solve", false, []],
          ["marker:dot", undefined, false, ["marker:solve", "marker:step"]],
        ],
      );
    } finally {
      await client.stop();
    }
  });
});

describe("regions on other threads", () => {
  let run: Run;
  before(async () => {
    ({ run } = await runCase("threads"));
  });

  it("lie inside what the serial code of their OpenMP team has open", () => {
    assert.deepEqual(parentsOf(run, "touch", "sweep", "write", "after"), {
      touch: "marker:first step",
      sweep: "marker:step",
      write: "marker:output",
      after: null,
    });
    assert.equal(regionNamed(run, "step").metrics.ownTime?.source, "estimated");
    assertSameTime(ownTimeOf(run, "step") + timeOf(run, "sweep"), timeOf(run, "step"));
    assert.throws(() => ownTimeOf(run, "output"), /Other threads ran "write"/);
  });

  it("lie inside what has been open since their thread was created", () => {
    assert.deepEqual(parentsOf(run, "task", "linger"), { task: "marker:job", linger: null });
  });
});

describe("regions inside each other at a crash", () => {
  it("keep their parents, and the own time of the calls that were completed", async () => {
    const { run } = await runCase("crash");
    assert.deepEqual(parentsOf(run, "solve", "fatal"), { solve: "marker:step", fatal: "marker:step" });
    assert.ok(ownTimeOf(run, "step") > 0 && ownTimeOf(run, "step") < timeOf(run, "step"));
  });
});
