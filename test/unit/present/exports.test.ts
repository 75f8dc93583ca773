import assert from "node:assert/strict";
import { toTrace } from "../../../server/present/exports/trace";
import type { CallTree } from "../../../server/model/results/call-tree";
import { smallCallTree } from "../../support/samples/call-tree";

interface TraceEvent {
  ph: string;
  name: string;
  ts: number;
  pid: number;
  tid: number;
  args?: { name?: string };
}

function eventsOf(tree: CallTree, isJob = false): TraceEvent[] {
  return (JSON.parse([...toTrace(tree, { isJob })].join("")) as { traceEvents: TraceEvent[] }).traceEvents;
}

const slicesOf = (events: TraceEvent[], track: number): string[] =>
  events.filter(({ ph, tid }) => ph !== "M" && tid === track).map(({ ph, name, ts }) => `${ts} ${ph} ${name}`);

describe("the trace of a call tree", () => {
  it("has a slice for as long as a function stays on the path, and none in a gap between samples", () => {
    assert.deepEqual(slicesOf(eventsOf(smallCallTree), 1), [
      "0 B main",
      "0 B sweep",
      "0 B stencil<double>",
      "2000 E stencil<double>",
      "3000 E sweep",
      "3000 B MPI_Wait",
      "4000 E MPI_Wait",
      "4000 E main",
      "100000 B main",
      "101000 E main",
    ]);
  });

  it("keeps ranks apart that have the same process id", () => {
    const names = eventsOf(smallCallTree, true).filter(({ ph }) => ph === "M");
    assert.deepEqual(
      names.map(({ pid, tid, args }) => `${pid}/${tid} ${args?.name}`),
      ["1/1 rank 0, pid 70", "1/1 thread 0", "1/2 thread 1", "3/3 rank 1, pid 70", "3/3 thread 0"],
    );
  });

  it("ends where a damaged file has a node as its own parent", () => {
    const nodes = smallCallTree.nodes.map((node, index) => ({ ...node, parent: index }));
    assert.deepEqual(slicesOf(eventsOf({ ...smallCallTree, nodes }), 2), ["500 B sweep", "1500 E sweep"]);
  });
});
