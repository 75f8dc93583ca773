// The call paths of a recording, as the names of their functions.
import assert from "node:assert/strict";
import type { PathTime, Profile } from "../../server/model/profile";
import type { LocalRun } from "./local-runs";

export interface Path extends Omit<PathTime, "region"> {
  /** The names of the functions, from the outermost. */
  calls: string;
  pid: number;
  thread: number;
  region?: string;
}

export function profileOf({ profile }: LocalRun): Profile {
  assert.ok(profile && !("reason" in profile), JSON.stringify(profile));
  return profile;
}

export function pathsOf(run: LocalRun): Path[] {
  const { code, paths } = profileOf(run);
  assert.ok(paths);
  const names: string[] = [];
  for (const { parent, place } of paths.nodes) {
    const { name, module } = code.functions[code.places[place]?.function ?? -1] ?? assert.fail(`no place ${place}`);
    const own = module.endsWith("libridgeline.so") ? "PROBE" : name || "?";
    names.push(parent === undefined ? own : `${names[parent]} ${own}`);
  }
  return paths.threads.flatMap(({ pid, thread, times }) =>
    times.map((time) => ({
      ...time,
      pid,
      thread,
      calls: names[time.node] ?? "",
      region: paths.regions[time.region ?? -1],
    })),
  );
}

/** The paths that end in a way, which must have been sampled. */
export function ending(paths: Path[], calls: string): Path[] {
  const found = paths.filter((path) => path.user > 0 && new RegExp(`(^| )${calls}$`).test(path.calls));
  assert.ok(found.length > 0, `no "${calls}" in:\n${[...new Set(paths.map((path) => path.calls))].join("\n")}`);
  return found;
}
