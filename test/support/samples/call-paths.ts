// Recordings with call paths, written as text: `main:5 > sweep:12 > libm/exp`. A name with a line is in /src/app.c,
// and a place that ends in `*` lies in a machine loop.
import type { CodeTable, Cost, Place, Profile, SampledThread } from "../../../server/model/profile";
import type { Recording } from "../../../server/model/recording";

export const sourceFile = "/src/app.c";
export const samplePeriod = 0.01;

class Code implements CodeTable {
  functions: CodeTable["functions"] = [];
  loops = [{ function: -1, address: 0, frames: [] }];
  places: Place[] = [];
  private readonly known = new Map<string, number>();

  placeOf(text: string): number {
    const [, library, name = "", line, inLoop] = /^(?:(\w+)\/)?([^:*]+)(?::(\d+))?(\*)?$/.exec(text) ?? [];
    const module = library ? `/lib/${library}.so.1` : "/bin/app";
    if (!this.functions.some((each) => each.name === name))
      this.functions.push({ module, name, address: 1 + name.length });
    const frames = line ? [{ file: sourceFile, line: Number(line), function: name }] : [];
    const place = {
      function: this.functions.findIndex((each) => each.name === name),
      frames,
      cost: {},
      loop: inLoop ? 0 : undefined,
    };
    if (!this.known.has(text)) this.known.set(text, this.places.push(place) - 1);
    return this.known.get(text) ?? -1;
  }
}

function passWith(profile: Partial<Profile> & Pick<Profile, "code">, time: number): Recording {
  const rest = { lines: [], functions: [], totals: {}, samplePeriod, lostSamples: 0, kernelTime: 0 };
  return {
    exit: { code: 0, signal: null },
    total: { time, readings: {} },
    processes: [],
    profile: { ...rest, ...profile },
  };
}

/** For each thread and path: its samples in user space, or the seconds of each kind. */
export type ThreadPaths = Record<string, number | { user?: number; kernel?: number; blocked?: number }>;

export function sampledPass(...threads: ThreadPaths[]): Recording {
  const code = new Code();
  const nodes: { parent?: number; place: number }[] = [];
  const nodeOf = (path: string) =>
    path
      .split(" > ")
      .reduce<number | undefined>(
        (parent, frame) => nodes.push({ parent, place: code.placeOf(frame) }) - 1,
        undefined,
      ) ?? 0;
  const sampled = threads.map((paths, thread): SampledThread => {
    const times = Object.entries(paths).map(([path, amount]) => {
      const {
        user = 0,
        kernel = 0,
        blocked = 0,
      } = typeof amount === "number" ? { user: amount * samplePeriod } : amount;
      return {
        node: nodeOf(path),
        samples: Math.round((user + kernel) / samplePeriod),
        user,
        kernel,
        blocked,
        first: 0,
        last: 9,
      };
    });
    return {
      pid: 7,
      thread,
      times,
      history: { times: times.map((_, index) => 5 + index), nodes: times.map(({ node }) => node) },
    };
  });
  const time = sampled[0].times.reduce((sum, { user, kernel, blocked }) => sum + user + kernel + blocked, 0);
  return passWith({ code, paths: { nodes, regions: [], threads: sampled } }, time);
}

/** By place: its own counts, the calls made there, and the entries of its function. */
export function countedCode(places: Record<string, Cost>): Profile {
  const code = new Code();
  for (const [text, { calls, entries, ...cost }] of Object.entries(places)) {
    const place = code.places[code.placeOf(text)];
    Object.assign(place, { cost: { instructions: 1e9, ...cost }, calls });
    if (entries) code.functions[place.function].entries = entries;
  }
  return passWith({ code }, 0).profile as Profile;
}
