// The call tree as pprof's `Profile` message. The numbers of the fields are those of its profile.proto.
import { PbfWriter } from "pbf";
import type { CallFrame, CallNode, CallTree } from "../../model/results/call-tree";
import type { Run } from "../../model/run";
import { pathOf } from "./call-paths";

const sampleTypes: [name: string, seconds: (node: CallNode) => number][] = [
  ["cpu", ({ work, kernel }) => work + kernel],
  ["kernel", ({ kernel }) => kernel],
  ["wait", ({ wait }) => wait],
];

const nanoseconds = (seconds: number): number => Math.max(0, Math.round(seconds * 1e9));

/** A function that has code of its own, with those that were inlined into it, is one location. Innermost come first. */
function locationsOf(path: CallFrame[]): CallFrame[][] {
  const locations: CallFrame[][] = [];
  for (const frame of path) {
    if (frame.inlined && locations[0]) locations[0].unshift(frame);
    else locations.unshift([frame]);
  }
  return locations;
}

/** The fields of a message may come in any order, so each string, function and location is written at its first use. */
class ProfileWriter {
  private readonly out = new PbfWriter();
  private readonly strings = new Map<string, number>();
  private readonly ids = new Map<string, number>();

  constructor() {
    this.string("");
  }

  addHeader({ date, wallTimes = [] }: Pick<Run, "date" | "wallTimes">): void {
    for (const [name] of sampleTypes) this.message(1, { 1: this.string(name), 2: this.string("nanoseconds") });
    const [start, [duration]] = [Date.parse(date) / 1000, wallTimes];
    if (start > 0) this.out.writeVarintField(9, nanoseconds(start));
    if (duration !== undefined) this.out.writeVarintField(10, nanoseconds(duration));
    this.out.writeVarintField(13, this.string("Ridgeline estimated these times from samples."));
    // Without a default, pprof shows the last type.
    this.out.writeVarintField(14, this.string("cpu"));
  }

  addSample(path: CallFrame[], values: number[]): void {
    const locations = locationsOf(path).map((frames) => this.location(frames));
    const write = (_: null, out: PbfWriter) => {
      out.writePackedVarint(1, locations);
      out.writePackedVarint(2, values);
    };
    this.out.writeMessage(2, write, null);
  }

  /** The flags say that the names and lines are all there, so that pprof does not look for the file. */
  mapping(module: string): number {
    return this.entry(3, [module], () => ({ 5: this.string(module), 7: 1, 8: 1, 9: 1, 10: 1 }));
  }

  finish(): Uint8Array {
    return this.out.finish();
  }

  private string(text: string): number {
    if (!this.strings.has(text)) {
      this.strings.set(text, this.strings.size);
      this.out.writeStringField(6, text);
    }
    return this.strings.get(text) ?? 0;
  }

  private function({ name, file = "" }: CallFrame): number {
    return this.entry(5, [name, file], () => ({ 2: this.string(name), 4: this.string(file) }));
  }

  private location(frames: CallFrame[]): number {
    const mapping = this.mapping(frames[0]?.module ?? "");
    const lines = frames.map((frame) => ({ 1: this.function(frame), 2: Math.max(0, frame.line ?? 0) }));
    return this.entry(4, [mapping, lines], () => ({ 2: mapping, 4: lines }));
  }

  /** The id of an entry in one of the profile's tables. Each kind has its id in field 1. */
  private entry(field: number, identity: unknown[], fields: () => Fields): number {
    const key = JSON.stringify([field, identity]);
    const known = this.ids.get(key);
    if (known !== undefined) return known;
    const id = this.ids.size + 1;
    this.ids.set(key, id);
    this.message(field, { 1: id, ...fields() });
    return id;
  }

  private message(field: number, fields: Fields): void {
    this.out.writeMessage(field, writeFields, fields);
  }
}

/** By their numbers: integers, and repeated messages. */
type Fields = Record<number, number | Record<number, number>[]>;

function writeFields(fields: Fields, out: PbfWriter): void {
  for (const [field, value] of Object.entries(fields)) {
    if (typeof value === "number") out.writeVarintField(Number(field), value);
    else for (const message of value) out.writeMessage(Number(field), writeFields, message);
  }
}

/** A file holds this compressed with gzip. */
export function toPprof(tree: CallTree, run: Pick<Run, "date" | "wallTimes">): Uint8Array {
  const writer = new ProfileWriter();
  writer.addHeader(run);
  // pprof takes the first mapping for the program.
  const main = tree.frames.find(({ name }) => name === "main");
  if (main) writer.mapping(main.module);
  for (const [index, node] of tree.nodes.entries()) {
    const values = sampleTypes.map(([, secondsOf]) => nanoseconds(secondsOf(node)));
    if (values.some((value) => value > 0)) writer.addSample(pathOf(tree, index), values);
  }
  return writer.finish();
}
