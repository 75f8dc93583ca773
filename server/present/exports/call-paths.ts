// What the exports share: the path from the start of a thread to a node of the call tree.
import type { CallFrame, CallTree } from "../../model/results/call-tree";

/** The outermost frame comes first. A stored file may be damaged, so only a link to an earlier node is followed. */
export function pathOf({ frames, nodes }: CallTree, last: number): CallFrame[] {
  const path: CallFrame[] = [];
  for (let index = last, node = nodes[index]; node; node = nodes[index]) {
    path.push(frames[node.frame] ?? { name: "?", module: "" });
    index = node.parent !== null && node.parent < index ? node.parent : -1;
  }
  return path.reverse();
}
