import assert from "node:assert/strict";
import { assembleRun } from "../../../server/analysis/assemble-run";
import { compareRuns } from "../../../server/analysis/compare/comparison";
import { JobMerger } from "../../../server/analysis/job/merge";
import { toCsv } from "../../../server/cli/output/csv";
import { toHtml } from "../../../server/cli/output/html";
import { renderRun } from "../../../server/cli/output/run-report";
import { styleOf } from "../../../server/cli/output/terminal";
import { toXml } from "../../../server/cli/output/xml";
import { outcomeMarkdown } from "../../../server/lsp/markdown/hover-text";
import type { RecordedParent, RecordedRegion, Tally } from "../../../server/model/recording";
import type { Run, Setup } from "../../../server/model/run";
import { comparisonSections } from "../../../server/present/tables/comparison-tables";
import { treeTables } from "../../../server/present/tables/region-tree";
import { regionNamed } from "../../support/programs";
import { recording, setup } from "../../support/samples/recordings";

type Given = Partial<Omit<RecordedRegion, "tallies">> & { tallies: Partial<Tally>[] };

function runWith(regions: Record<string, Given>, more: Partial<Setup> = {}): Run {
  const blank = recording([{}, {}]);
  const recorded = Object.entries(regions).flatMap(([name, { tallies, ...rest }]) =>
    (recording(tallies).processes[0]?.regions ?? []).map((region) => ({ ...region, name, ...rest })),
  );
  const processes = blank.processes.map((process) => ({ ...process, regions: recorded }));
  const timed = { recording: { ...blank, processes }, schedule: [], cancelled: false };
  return assembleRun({ ...setup, ...more }, timed, { state: "pending" });
}

/** Thread 0 opened the parent. Any other thread worked under it. */
const inside = (name: string, time: number, calls = 1, thread = 0): RecordedParent => ({
  name,
  isOnOtherThread: thread > 0,
  threads: [{ thread, calls, time }],
});

const treeOf = (run: Run): string[] => treeTables(run).flatMap(({ rows }) => rows.map((row) => row.join(" | ")));
const ownTimeOf = (run: Run, name: string) => regionNamed(run, name).metrics.ownTime;
const reasonOf = (run: Run, name: string): string => {
  const own = ownTimeOf(run, name);
  return own?.value === null ? own.reason : assert.fail(`${name} has an own time.`);
};

const solver = runWith({
  step: { tallies: [{ time: 10, nestedTime: 9 }] },
  solve: { tallies: [{ time: 7, nestedTime: 3 }], parents: [inside("step", 7)] },
  dot: { tallies: [{ time: 6, calls: 6 }], parents: [inside("solve", 3, 3), inside("step", 2, 2)] },
});

describe("nested regions", () => {
  it("form a tree, in which a region that ran in several places has a part in each", () => {
    assert.deepEqual(treeOf(solver), [
      "step | 10.0 s | 1.00 s | 1",
      "│ solve | 7.00 s | 4.00 s | 1",
      "│ │ dot (part) | 3.00 s |  | 3",
      "│ dot (part) | 2.00 s |  | 2",
      "dot (all calls) | 6.00 s | 6.00 s | 6",
    ]);
    assert.deepEqual(
      solver.regions.map(({ id, kind, parent, parts }) => [
        id,
        kind,
        parent,
        parts?.map((part) => [part.parent, part.time.value]),
      ]),
      [
        ["marker:step", "marker", null, undefined],
        ["marker:solve", "marker", "marker:step", undefined],
        [
          "marker:dot",
          "marker",
          null,
          [
            [null, 1],
            ["marker:solve", 3],
            ["marker:step", 2],
          ],
        ],
      ],
    );
  });

  it("are in every form of the report", () => {
    assert.match(
      renderRun(solver, "/project", styleOf({})),
      /inside solve and step and on its own\n[^]*\n {2}│ solve +7\.00 s +4\.00 s +1\n/,
    );
    assert.match([...toHtml(solver)].join(""), /<td>│ solve<\/td><td>7\.00 s<\/td><td>4\.00 s<\/td>/);
    const hover = outcomeMarkdown({ run: solver, regions: [regionNamed(solver, "solve")], edited: false }, false);
    assert.match(
      hover,
      /inside step\n[^]*\| solve \| &emsp;7\.00 s \| &emsp;4\.00 s[^]*\| │ dot \\\(part\\\) \| &emsp;3\.00 s/,
    );
    const csv = [...toCsv(solver)];
    assert.ok(csv.includes("solve,,ownTime,region,,,,,1,,4,s,measured,,,,marker:solve,marker,marker:step\n"));
    assert.ok(csv.includes("dot,,time,part,,,,,3,,3,s,measured,,,,marker:dot,marker,marker:solve\n"));
    const xml = [...toXml(solver)].join("");
    assert.match(xml, /<region name="solve" calls="1" id="marker:solve" kind="marker" parent="marker:step">/);
    assert.match(xml, /<part parent="marker:solve" calls="3" time="3" source="measured"\/>/);
  });

  it("make no tree where none is inside another", () => {
    assert.deepEqual(treeOf(runWith({ a: { tallies: [{}] }, b: { tallies: [{}] } })), []);
  });

  it("keep their rows where a damaged file makes their parents a circle", () => {
    const regions = solver.regions
      .slice(0, 2)
      .map((each, index) => ({ ...each, parent: index ? "marker:step" : "marker:solve" }));
    assert.deepEqual(treeOf({ ...solver, regions }), ["step | 10.0 s | 1.00 s | 1", "│ solve | 7.00 s | 4.00 s | 1"]);
  });

  it("bound the own time around a team by its slowest thread, and not by the opener's wait", () => {
    const run = runWith({
      outer: { tallies: [{ time: 10, nestedTime: 2 }] },
      inner: { tallies: [{ time: 2 }, { time: 9 }], parents: [inside("outer", 2), inside("outer", 9, 1, 1)] },
    });
    assert.deepEqual(treeOf(run), ["outer | 10.0 s | ~1.00 s | 1", "│ inner | 9.00 s | 9.00 s | 2"]);
    assert.match(treeTables(run)[0]?.note ?? "", /upper bound/);
  });

  it("have no own time where only other threads ran what is inside", () => {
    const run = runWith({
      outer: { tallies: [{ time: 10 }] },
      inner: { tallies: [{ thread: 1, time: 9 }], parents: [inside("outer", 9, 1, 1)] },
    });
    assert.equal(regionNamed(run, "inner").parent, "marker:outer");
    assert.match(reasonOf(run, "outer"), /Other threads ran "inner" inside "outer"/);
  });

  it("are not their own parent where threads open the name that serial code has open", () => {
    const run = runWith({ loop: { tallies: [{ time: 10 }, { time: 9 }], parents: [inside("loop", 9, 1, 1)] } });
    assert.deepEqual(
      [run.regions[0]?.parent, run.regions[0]?.parts, ownTimeOf(run, "loop")?.value],
      [null, undefined, 10],
    );
  });

  it("have no own time where they overlap, or recurse through each other", () => {
    const run = runWith({ a: { tallies: [{}], overlaps: "b" }, c: { tallies: [{}], recursesThrough: "d" } });
    assert.match(reasonOf(run, "a"), /"a" and "b" overlap/);
    assert.match(reasonOf(run, "c"), /"c" and "d" are entered inside each other/);
  });

  it("keep the parent of a call that never ended", () => {
    const open = [{ calls: 0, time: 0, leftOpen: true }];
    const run = runWith({ outer: { tallies: open }, inner: { tallies: open, parents: [inside("outer", 0, 0)] } });
    assert.deepEqual(treeOf(run), ["outer | n/a | n/a | 0", "│ inner | n/a | n/a | 0"]);
  });

  it("are merged over ranks that nest them differently", () => {
    const merger = new JobMerger();
    const nested = {
      step: { tallies: [{ time: 5, nestedTime: 4 }] },
      io: { tallies: [{ time: 4 }], parents: [inside("step", 4)] },
    };
    const flat = { step: { tallies: [{ time: 3 }] }, io: { tallies: [{ time: 2 }] } };
    for (const [index, regions] of [nested, flat, nested].entries())
      merger.add(runWith(regions, { rank: { index, size: 3 } }));
    assert.deepEqual(treeOf(merger.finish({ reason: "" })), [
      "step | 5.00 s | 3.00 s | 3",
      "│ io (part) | 4.00 s |  | 2",
      "io (all calls) | 4.00 s | 4.00 s | 3",
    ]);
  });
});

describe("a marker that is named like the region of a program without markers", () => {
  const [marked, unmarked] = [runWith({ "whole program": { tallies: [{ time: 2 }] } }), runWith({})];

  it("is another region", () => {
    assert.deepEqual(
      [marked, unmarked].flatMap(({ regions }) => regions.map(({ id, kind, name }) => [id, kind, name])),
      [
        ["marker:whole program", "marker", "whole program"],
        ["program", "program", "whole program"],
      ],
    );
    assert.deepEqual(compareRuns(unmarked, marked).regions, []);
  });

  it("does not stand for the total of a comparison", () => {
    const times = comparisonSections(compareRuns(marked, marked)).map(({ name, table }) => [name, table.rows[0]?.[1]]);
    assert.deepEqual(times, [
      ["whole program", "2.00 s"],
      ["Total, whole program", "100 s"],
    ]);
  });
});
