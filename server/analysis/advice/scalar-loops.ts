// The hot loops whose arithmetic is scalar, where in them the time goes, and the regions that a remark on one is for.
import { highest, total } from "../../metrics/arithmetic";
import { groupBy } from "../../model/grouping";
import type { CallFrame, CallTree } from "../../model/results/call-tree";
import { indexOfRegion, placesOf, type Region, type Remark, type Run } from "../../model/run";
import type { HotNest } from "./compiler-reason";
import { amount } from "./rule";
import { leastScalarShare, scalarFlops } from "./vectorisation";

export interface ScalarLoop extends HotNest {
  region: Region;
  file: string;
  /** The executable or library with its code, and the files of its callers from the inside out. */
  module: string;
  callers: string[];
}

/** Of the CPU time. */
const leastShare = 0.03;
/** Scalar FLOPs per instruction. Code that is not optimised has few. */
const leastDensity = 0.03;

function isScalar(region: Region): boolean {
  const scalar = scalarFlops(region);
  return (
    scalar >= leastScalarShare * amount(region, "flops") && scalar >= leastDensity * amount(region, "instructions")
  );
}

/** Each node's time, with that of the nodes below it. */
function inclusiveTimes({ nodes }: CallTree): number[] {
  const times = nodes.map(({ work }) => work);
  for (const [index, { parent }] of [...nodes.entries()].reverse())
    if (parent !== null) times[parent] = (times[parent] ?? 0) + (times[index] ?? 0);
  return times;
}

function pathFrom(index: number, { nodes, frames }: CallTree): CallFrame[] {
  const path: CallFrame[] = [];
  for (let node = nodes[index]; node && path.length < nodes.length; node = nodes[node.parent ?? -1])
    path.push(...frames.slice(node.frame, node.frame + 1));
  return path;
}

function locate(region: Region, tree: CallTree, times: number[]): ScalarLoop[] {
  // A generic loop that runs a lambda has its `for` at the last site, and only the first site has an end.
  const site = region.sites.at(-1);
  if (site === undefined) return [];
  const { file, line } = site;
  const endLine = region.sites.length > 1 ? line + 1 : (region.endLine ?? line);
  const inside = tree.nodes.flatMap((node, index) => {
    const { file: own, line: at = 0 } = tree.frames[node.frame] ?? {};
    return own === file && at >= line && at <= endLine ? { index, line: at, time: times[index] ?? 0 } : [];
  });
  const onLine = highest([...groupBy(inside, (each) => each.line).values()], (some) =>
    total(some.map(({ time }) => time)),
  );
  const hottest = highest(onLine ?? [], ({ time }) => time);
  if (hottest === undefined) return [];
  const path = pathFrom(hottest.index, tree);
  const callers = [...new Set(path.flatMap((frame) => frame.file ?? []))];
  const hasCall = region.assembly?.some(({ instructions }) =>
    instructions.some(({ text }) => /^call|^bl\b/.test(text)),
  );
  return [{ region, file, line, endLine, hottest: hottest.line, hasCall, module: path[0]?.module ?? "", callers }];
}

/** The share of a loop's time that lies in no other loop inside it. */
function ownPart(loop: Region, regions: Region[]): number {
  const inside = regions
    .filter(({ kind }) => kind === "loop")
    .flatMap(placesOf)
    .filter(({ parent }) => parent === loop.id);
  return 1 - total(inside.map(({ time }) => time?.value ?? 0)) / amount(loop, "time");
}

/** The hottest first. A loop whose time is mostly that of loops inside it is left to those. */
export function scalarLoops({ regions, callTree }: Run): ScalarLoop[] {
  if (callTree === undefined) return [];
  const loops = regions.filter(({ kind }) => kind === "loop");
  const times = inclusiveTimes(callTree);
  return loops
    .filter((loop) => !loop.noisy && amount(loop, "timeShare") >= leastShare && isScalar(loop))
    .filter((loop) => ownPart(loop, regions) > 0.5)
    .flatMap((loop) => locate(loop, callTree, times));
}

/** A remark also goes to each loop and marked region round its loop that spends most of its time there. */
export function withRemarks(run: Run, ofLoops: Map<Region, Remark>): Run {
  const remarks = new Map(ofLoops);
  const regionOf = (id: string | null) => run.regions[indexOfRegion(run.regions, id ?? undefined)];
  for (const [loop, remark] of ofLoops) {
    for (const { parent, time } of placesOf(loop)) {
      // Shares of the CPU time hold even where other programs lengthened a marked region's elapsed time.
      const share =
        (amount(loop, "timeShare") * ownPart(loop, run.regions) * (time?.value ?? 0)) / amount(loop, "time");
      const isMostOf = (outer: Region) => share >= amount(outer, "timeShare") / 2;
      for (
        let outer = regionOf(parent);
        outer && !remarks.has(outer) && isMostOf(outer);
        outer = regionOf(outer.parent)
      )
        remarks.set(outer, remark);
    }
  }
  return {
    ...run,
    regions: run.regions.map((region) => (remarks.has(region) ? { ...region, remark: remarks.get(region) } : region)),
  };
}
