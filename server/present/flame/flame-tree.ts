// A run's call tree with one node for each function on a path, whichever of its lines made the call.
import type { CallNode, CallTree } from "../../model/results/call-tree";
import type { Site } from "../../model/run";

/** A `library` has no source lines. The time in the `kernel` and in a `wait` hangs below its function, as a call does. */
export type FlameKind = "root" | "source" | "library" | "kernel" | "wait";

export interface FlameNode {
  /** Its index among the nodes. A parent comes before its children, and the root is 0. */
  id: number;
  parent?: FlameNode;
  children: FlameNode[];
  kind: FlameKind;
  name: string;
  module?: string;
  /** The seconds of all threads, with those of the nodes below it. */
  work: number;
  kernel: number;
  wait: number;
  /** Its line that has the most time in or below it. */
  site?: Site;
  /** The line of its parent that calls it for the longest time. */
  call?: Site;
}

const activityNames = { kernel: "in the kernel", wait: "waiting" };

/** The time in and below each of the tree's nodes. */
function inclusiveTimes({ nodes }: CallTree): number[] {
  const times = nodes.map(({ work, kernel, wait }) => work + kernel + wait);
  for (const [index, { parent }] of [...nodes.entries()].reverse())
    if (parent !== null) times[parent] = (times[parent] ?? 0) + (times[index] ?? 0);
  return times;
}

export function flameTree(tree: CallTree, rootName: string): FlameNode[] {
  const root: FlameNode = { id: 0, children: [], kind: "root", name: rootName, work: 0, kernel: 0, wait: 0 };
  const all = [root];
  const byKey = new Map<string, FlameNode>();
  const childOf = (parent: FlameNode, kind: FlameKind, name: string, module?: string): FlameNode => {
    const key = [parent.id, name, module].join("\0");
    const known = byKey.get(key);
    if (known) return known;
    const made = { id: all.length, parent, children: [], kind, name, module, work: 0, kernel: 0, wait: 0 };
    for (const list of [all, parent.children]) list.push(made);
    byKey.set(key, made);
    return made;
  };

  const times = inclusiveTimes(tree);
  const merged: FlameNode[] = [];
  const longest = new Map<FlameNode, number>();
  const siteOf = (node: CallNode | undefined): Site | undefined => {
    const { file, line } = tree.frames[node?.frame ?? -1] ?? {};
    return file === undefined || line === undefined ? undefined : { file, line };
  };
  for (const [index, node] of tree.nodes.entries()) {
    const { name = "", module = "" } = tree.frames[node.frame] ?? {};
    const own = childOf(merged[node.parent ?? -1] ?? root, "library", name, module);
    merged.push(own);
    own.work += node.work;
    for (const kind of ["kernel", "wait"] as const)
      if (node[kind] > 0) childOf(own, kind, activityNames[kind])[kind] += node[kind];
    const [time, site] = [times[index] ?? 0, siteOf(node)];
    if (own.site && (!site || time <= (longest.get(own) ?? 0))) continue;
    longest.set(own, time);
    Object.assign(own, { kind: site ? "source" : "library", site, call: siteOf(tree.nodes[node.parent ?? -1]) });
  }
  for (const node of all.toReversed())
    for (const key of ["work", "kernel", "wait"] as const) if (node.parent) node.parent[key] += node[key];
  return all;
}

/** From the node itself up to the root. */
export function callersOf(node: FlameNode): FlameNode[] {
  const path = [];
  for (let each: FlameNode | undefined = node; each; each = each.parent) path.push(each);
  return path;
}
