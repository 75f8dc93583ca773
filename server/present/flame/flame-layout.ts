// The boxes of a flame graph: a row for each depth of calls, and a width for each function's time.
import { total } from "../../metrics/arithmetic";
import { formatValue } from "../../metrics/format";
import { formatEstimatedShare } from "../text/sampled-text";
import { callersOf, type FlameKind, type FlameNode } from "./flame-tree";

export interface FlameBox {
  id: number;
  parent?: number;
  /** The root is in row 0. `left` and `width` are shares of the graph's width. */
  row: number;
  left: number;
  width: number;
  kind: FlameKind;
  name: string;
  /** Of the whole run's time, as in `~42%`. */
  share: string;
  /** Lines of text. */
  tooltip: string;
  /** Whether its own name has the search text, or that of a function below it which has no box. */
  match?: "itself" | "below";
}

export interface FlameOptions {
  /** In pixels. */
  width: number;
  /** The id of the node that takes the whole width. */
  focus?: number;
  search?: string;
  /** False leaves out the time in which threads wait. */
  waiting?: boolean;
}

export interface FlameLayout {
  /** A row after a row, each from the left. */
  boxes: FlameBox[];
  /** What the search found, in words. */
  found?: string;
}

/** These bound the work of a page, however large the tree. */
const narrowestPixels = 2;
const most = { boxes: 2500, rows: 200, callers: 30 };

type TimeOf = (node: FlameNode) => number;

const seconds = (value: number): string => `~${formatValue(value, "s")}`;

function tooltipOf(node: FlameNode, timeOf: TimeOf, whole: number): string {
  const { name, kind, module, site, work, kernel, wait, children } = node;
  const isFunction = kind === "source" || kind === "library";
  const split = Object.entries({ working: work, "in the kernel": kernel, waiting: wait }).filter(
    ([, time]) => time > 0,
  );
  const inCalls = total(children.filter((child) => child.module !== undefined).map(timeOf));
  const place = site ? `${site.file}:${site.line}` : module;
  return [
    name,
    `${seconds(timeOf(node))}, ${formatEstimatedShare(timeOf(node) / whole)} of the time of all threads`,
    isFunction && inCalls > 0 && `${seconds(Math.max(0, timeOf(node) - inCalls))} without what it calls`,
    split.length > 1 && split.map(([words, time]) => `${seconds(time)} ${words}`).join(", "),
    place?.replace(/^.*\//, ""),
  ]
    .filter(Boolean)
    .join("\n");
}

/** `time` counts a match below another match only once. `holders` are the nodes with a match below them. */
function searchIn(nodes: FlameNode[], text: string, timeOf: TimeOf) {
  const wanted = text.toLowerCase();
  const matches = new Set(
    nodes.filter((node) => node.parent && timeOf(node) > 0 && node.name.toLowerCase().includes(wanted)),
  );
  const [covered, holders] = [new Set<FlameNode | undefined>(), new Set<FlameNode | undefined>()];
  let time = 0;
  for (const node of nodes) {
    if (matches.has(node) && !covered.has(node.parent)) time += timeOf(node);
    if (matches.has(node) || covered.has(node.parent)) covered.add(node);
  }
  for (const node of nodes.toReversed()) if (matches.has(node) || holders.has(node)) holders.add(node.parent);
  return { matches, holders, time };
}

interface Placed {
  node: FlameNode;
  row: number;
  left: number;
  width: number;
}

/** The focus below its callers, and what it calls with the longest on the left. */
function place(focus: FlameNode, pixels: number, timeOf: TimeOf): Placed[] {
  const callers = callersOf(focus);
  // The root stays in any case, since it is the way back.
  const shown = callers.filter((node, index) => index < most.callers || !node.parent).reverse();
  const above = shown.map((node, row) => ({ node, row, left: 0, width: 1 }));
  const below = above.splice(-1);
  // The loop goes on to the boxes that it adds.
  for (const { node, row, left } of below) {
    let edge = left;
    for (const child of row < most.rows ? node.children.toSorted((a, b) => timeOf(b) - timeOf(a)) : []) {
      const width = timeOf(child) / timeOf(focus);
      if (width * pixels < narrowestPixels) break;
      below.push({ node: child, row: row + 1, left: edge, width });
      edge += width;
    }
  }
  // No box is wider than its parent, so none that stays has lost its parent.
  const kept = new Set(below.toSorted((a, b) => b.width - a.width).slice(0, most.boxes));
  return [...above, ...below.filter((each) => kept.has(each))];
}

export function flameLayout(nodes: FlameNode[], options: FlameOptions): FlameLayout {
  const { width, focus = 0, search = "", waiting = true } = options;
  const timeOf: TimeOf = ({ work, kernel, wait }) => work + kernel + (waiting ? wait : 0);
  const [root] = nodes;
  const top = [nodes[focus], root].find((node) => node && timeOf(node) > 0);
  if (root === undefined || top === undefined) return { boxes: [] };
  const whole = timeOf(root);
  const placed = place(top, width, timeOf);
  const drawn = new Set(placed.map(({ node }) => node));
  const found = search === "" ? undefined : searchIn(nodes, search, timeOf);
  const hidesMatch = (child: FlameNode) =>
    !drawn.has(child) && [found?.matches, found?.holders].some((set) => set?.has(child));
  const boxes = placed.map(({ node, ...place }): FlameBox => {
    const { id, parent, kind, name, children } = node;
    return {
      ...{ id, parent: parent?.id, ...place, kind, name },
      share: formatEstimatedShare(timeOf(node) / whole),
      tooltip: tooltipOf(node, timeOf, whole),
      match: found?.matches.has(node) ? "itself" : found && children.some(hidesMatch) ? "below" : undefined,
    };
  });
  if (found === undefined) return { boxes };
  return {
    boxes,
    found: found.matches.size > 0 ? `${formatEstimatedShare(found.time / whole)} of the time` : "No match",
  };
}
