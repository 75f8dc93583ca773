import assert from "node:assert/strict";
import type { CallTree } from "../../../server/model/results/call-tree";
import { flameLayout, type FlameOptions } from "../../../server/present/flame/flame-layout";
import { flameTree } from "../../../server/present/flame/flame-tree";

/** Each path is like `main:3 solve:9 memcpy`, and has its seconds of work, in the kernel and of waiting. */
function treeOf(paths: Record<string, number[]>): CallTree {
  const tree: CallTree = { frames: [], nodes: [], traces: [] };
  for (const [path, [work, kernel = 0, wait = 0]] of Object.entries(paths)) {
    let parent: number | null = null;
    for (const [name, line] of path.split(" ").map((frame) => frame.split(":"))) {
      const frame = tree.frames.push({ name, module: "/a.out", ...(line && { file: "/a.c", line: Number(line) }) }) - 1;
      parent = tree.nodes.push({ parent, frame, samples: 0, work: 0, kernel: 0, wait: 0 }) - 1;
    }
    Object.assign(tree.nodes[parent ?? 0], { work, kernel, wait });
  }
  return tree;
}

const nodes = flameTree(
  treeOf({
    "main:3 setUp:20 memset": [1, 1],
    "main:5 solve:30": [1],
    "main:6 solve:31 solve:30": [3, 0, 2],
    "main:7": [2],
  }),
  "a.out",
);
const named = (name: string) => nodes.find((node) => node.name === name) ?? assert.fail(name);

/** A line for each row, with each box's start and end in percent. */
function rowsOf(options: Partial<FlameOptions>): string[] {
  const rows: string[][] = [];
  for (const { row, left, width, name, match } of flameLayout(nodes, { width: 1000, ...options }).boxes) {
    const [from, to] = [left, left + width].map((edge) => Math.round(100 * edge));
    (rows[row] ??= []).push(`${name} ${from}-${to}${match ? ` (${match})` : ""}`);
  }
  return rows.map((row) => row.join(", "));
}

describe("a flame graph", () => {
  it("merges a function's lines, puts the longest first, and has boxes for the kernel and for waiting", () => {
    assert.deepEqual(rowsOf({}), [
      "a.out 0-100",
      "main 0-100",
      "solve 0-60, setUp 60-80",
      "solve 0-50, memset 60-80",
      "waiting 0-20, in the kernel 60-70",
    ]);
    assert.deepEqual(
      ["main", "memset", "waiting", "in the kernel"].map((name) => named(name).kind),
      ["source", "library", "wait", "kernel"],
    );
  });

  it("knows each function's hottest line, and its times", () => {
    const { tooltip } = flameLayout(nodes, { width: 1000 }).boxes[2];
    assert.deepEqual(tooltip.split("\n"), [
      "solve",
      "~6.00 s, ~60% of the time of all threads",
      "~1.00 s without what it calls",
      "~4.00 s working, ~2.00 s waiting",
      "a.c:31",
    ]);
  });

  it("can leave the waiting out", () =>
    assert.deepEqual(rowsOf({ waiting: false }).slice(2, 5), [
      "solve 0-50, setUp 50-75",
      "solve 0-38, memset 50-75",
      "in the kernel 50-63",
    ]));

  it("zooms in on a box below its callers, unless that has no time or does not exist", () => {
    assert.deepEqual(rowsOf({ focus: named("setUp").id }).slice(1), [
      "main 0-100",
      "setUp 0-100",
      "memset 0-100",
      "in the kernel 0-50",
    ]);
    assert.deepEqual(rowsOf({ focus: named("waiting").id, waiting: false }), rowsOf({ waiting: false }));
    assert.deepEqual(rowsOf({ focus: 999 }), rowsOf({}));
  });

  it("finds plain text in any case, counts recursion once, and points to matches that are too narrow", () => {
    const found = (search: string) => flameLayout(nodes, { width: 1000, search }).found;
    assert.deepEqual([found("SOLVE"), found(".*"), found("")], ["~60% of the time", "No match", undefined]);
    assert.equal(rowsOf({ search: "solve" })[2], "solve 0-60 (itself), setUp 60-80");
    assert.deepEqual(rowsOf({ search: "memset", width: 5 }).slice(1, 3), ["main 0-100 (below)", "solve 0-60"]);
  });

  it("has no boxes without samples", () =>
    assert.deepEqual(flameLayout(flameTree(treeOf({}), "a"), { width: 500 }).boxes, []));

  it("has a bounded number of boxes for 20,000 nodes, whether they are wide or deep", () => {
    const chain = (name: string, length: number) => Array.from({ length }, (_, depth) => name + depth).join(" ");
    const wide = Object.fromEntries(Array.from({ length: 400 }, (_, index) => [chain(`f${index}_`, 50), [1 + index]]));
    for (const paths of [wide, { [chain("f", 20_000)]: [1] }]) {
      const large = flameTree(treeOf(paths), "a.out");
      const { boxes } = flameLayout(large, { width: 2000, search: "f" });
      const ids = new Set(boxes.map(({ id }) => id));
      assert.equal(large.length, 20_001);
      assert.ok(boxes.length > 200 && boxes.length <= 2500, `${boxes.length} boxes`);
      assert.ok(boxes.every(({ parent = 0 }) => ids.has(parent)));
      assert.ok(flameLayout(large, { width: 2000, focus: 20_000 }).boxes.length <= 31);
    }
  });
});
