// The run's call tree: the sampled paths with their inlined frames, without the frames that only start a thread.
import { total } from "../../metrics/arithmetic";
import { groupBy } from "../../model/grouping";
import type { Place, SampledThread } from "../../model/profile";
import type { CallFrame, CallNode, CallTree, ThreadTrace } from "../../model/results/call-tree";
import { waitKinds, type Activities } from "./activity";
import { pathTo, type PathFrame, type PathTree } from "./path-tree";
import { displayName, isOpenMpRuntime, isOutlined, isSystem, type ProgramCode } from "./program-code";

/** These keep a run's file small, however long the run and however many its threads. */
export const most = { nodes: 20_000, traceSamples: 20_000 };

const parallelBlock = "#pragma omp parallel";

type NodeTimes = Omit<CallNode, "parent" | "frame">;
const weightOf = ({ work, kernel, wait }: NodeTimes): number => work + kernel + wait;

/** Joins equal paths, whether they come from threads or from the trees of ranks. */
export class CallTreeBuilder {
  private readonly frames: CallFrame[] = [];
  private readonly frameIndices = new Map<string, number>();
  private readonly nodes: CallNode[] = [];
  private readonly nodeIndices = new Map<string, number>();
  private traces: ThreadTrace[] = [];
  /** One sample in this many stays in a trace. */
  private stride = 1;
  private traceSamples = 0;

  nodeOf(parent: number | null, frame: CallFrame): number {
    const key = [frame.name, frame.module, frame.file, frame.line, frame.inlined].join("\0");
    const index = this.frameIndices.get(key) ?? this.frames.push(frame) - 1;
    this.frameIndices.set(key, index);
    const node =
      this.nodeIndices.get(`${parent} ${index}`) ??
      this.nodes.push({ parent, frame: index, samples: 0, work: 0, kernel: 0, wait: 0 }) - 1;
    this.nodeIndices.set(`${parent} ${index}`, node);
    return node;
  }

  charge(index: number, times: NodeTimes): void {
    const node = this.nodes[index];
    if (node) for (const key of ["samples", "work", "kernel", "wait"] as const) node[key] += times[key];
  }

  addTrace(trace: ThreadTrace): void {
    const kept = thinned(trace, this.stride);
    this.traces.push(kept);
    this.traceSamples += kept.times.length;
    while (this.traceSamples > Math.max(most.traceSamples, this.traces.length)) {
      this.stride *= 2;
      this.traces = this.traces.map((each) => thinned(each, 2));
      this.traceSamples = total(this.traces.map(({ times }) => times.length));
    }
  }

  /** A node that `isKept` refuses is folded into its parent. */
  add({ frames, nodes, traces }: CallTree, isKept: (node: number) => boolean = () => true): this {
    const indices: number[] = [];
    for (const [index, node] of nodes.entries()) {
      const parent = node.parent === null ? null : (indices[node.parent] ?? null);
      const frame = frames[node.frame] ?? { name: "", module: "" };
      indices.push(parent === null || isKept(index) ? this.nodeOf(parent, frame) : parent);
      this.charge(indices[index] ?? -1, node);
    }
    for (const trace of traces) this.addTrace({ ...trace, nodes: trace.nodes.map((node) => indices[node] ?? 0) });
    return this;
  }

  finish(): CallTree {
    const tree = { frames: this.frames, nodes: this.nodes, traces: this.traces };
    if (tree.nodes.length <= most.nodes) return { ...tree, nodes: tree.nodes.map(rounded) };
    const inclusive = tree.nodes.map(weightOf);
    for (const [index, { parent }] of [...tree.nodes.entries()].reverse())
      if (parent !== null) inclusive[parent] = (inclusive[parent] ?? 0) + (inclusive[index] ?? 0);
    const least = inclusive.toSorted((a, b) => b - a)[most.nodes / 2] ?? 0;
    const { frames, nodes, traces } = new CallTreeBuilder().add(tree, (node) => (inclusive[node] ?? 0) > least);
    return { frames, nodes: nodes.map(rounded), traces };
  }
}

const toMicroseconds = (seconds: number): number => Number(seconds.toFixed(6));

function rounded({ samples, work, kernel, wait, ...place }: CallNode): CallNode {
  const times = { work: toMicroseconds(work), kernel: toMicroseconds(kernel), wait: toMicroseconds(wait) };
  return { ...place, samples: Number(samples.toFixed(2)), ...times };
}

function thinned(trace: ThreadTrace, stride: number): ThreadTrace {
  const isKept = (_: number, index: number): boolean => index % stride === 0;
  return { ...trace, times: trace.times.filter(isKept), nodes: trace.nodes.filter(isKept) };
}

/** From the function itself inwards, through all that was inlined into it. */
function framesOf(place: Place, code: ProgramCode): CallFrame[] {
  const own = code.functionOf(place);
  const { module } = own;
  const [outermost, ...inlined] = place.frames.toReversed();
  const name = isOutlined(own.name) ? parallelBlock : displayName(own);
  return [
    { name, module, ...(outermost && { file: outermost.file, line: outermost.line }) },
    ...inlined
      .filter((frame) => !isOutlined(frame.function))
      .map(({ function: callee, file, line }) => ({
        name: callee || name,
        module,
        file,
        line,
        inlined: true as const,
      })),
  ];
}

/** The frames that start a thread, and those through which a runtime calls the program, tell nothing. */
function tellingPlaces(last: PathFrame, code: ProgramCode): Place[] {
  const places = pathTo(last).map(({ place }) => place);
  const isSupport = (place: Place) => isSystem(code.functionOf(place)) || isOpenMpRuntime(code.functionOf(place));
  const [first, final] = [
    places.findIndex((each) => !isSupport(each)),
    places.findLastIndex((each) => !isSupport(each)),
  ];
  return places.filter((place, depth) => depth > final || (depth >= first && !isOpenMpRuntime(code.functionOf(place))));
}

export function callTreeOf(
  { samples, frameOf }: PathTree,
  threads: SampledThread[],
  { code, activities, rank }: { code: ProgramCode; activities: Activities; rank: number },
): CallTree {
  const builder = new CallTreeBuilder();
  const frames = new Map<Place, CallFrame[]>();
  const nodes = new Map<PathFrame, number>();
  const nodeOf = (last: PathFrame): number => {
    let node = nodes.get(last) ?? null;
    for (const place of node === null ? tellingPlaces(last, code) : []) {
      frames.set(place, frames.get(place) ?? framesOf(place, code));
      for (const frame of frames.get(place) ?? []) node = builder.nodeOf(node, frame);
    }
    nodes.set(last, node ?? 0);
    return node ?? 0;
  };
  for (const [last, here] of groupBy(samples, ({ frame }) => frame)) {
    const split = activities.splitOf(here);
    const wait = total(waitKinds.map((kind) => split[kind]));
    builder.charge(nodeOf(last), { ...split, wait, samples: total(here.map((each) => each.samples)) });
  }
  const start = threads.reduce((earliest, { history }) => Math.min(earliest, history.times[0] ?? Infinity), Infinity);
  for (const thread of threads.filter(({ history }) => history.times.length > 0)) {
    const entries = Array.from(thread.history.nodes).flatMap((node, index) => {
      const frame = frameOf(thread, node);
      return frame ? { node: nodeOf(frame), time: toMicroseconds((thread.history.times[index] ?? start) - start) } : [];
    });
    const [times, indices] = [entries.map(({ time }) => time), entries.map(({ node }) => node)];
    builder.addTrace({ rank, pid: thread.pid, thread: thread.thread, times, nodes: indices });
  }
  return builder.finish();
}
