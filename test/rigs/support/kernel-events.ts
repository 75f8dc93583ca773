// The kernel's tables of core events (tools/perf/pmu-events), as an independent source of encodings.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

type Entry = Partial<Record<string, string>>;

/** For each of our models, the tables of all the CPUs that it stands for. */
export const kernelFolders: Record<string, string[]> = {
  haswell: ["x86/haswell"],
  "haswell-x": ["x86/haswellx"],
  broadwell: ["x86/broadwell", "x86/broadwellde"],
  "broadwell-x": ["x86/broadwellx"],
  skylake: ["x86/skylake"],
  "skylake-x": ["x86/skylakex"],
  "cascadelake-x": ["x86/cascadelakex"],
  icelake: ["x86/icelake", "x86/tigerlake", "x86/rocketlake"],
  "icelake-x": ["x86/icelakex"],
  sapphirerapids: ["x86/sapphirerapids"],
  emeraldrapids: ["x86/emeraldrapids"],
  graniterapids: ["x86/graniterapids"],
  alderlake: ["x86/alderlake"],
  meteorlake: ["x86/meteorlake"],
  zen2: ["x86/amdzen2"],
  zen3: ["x86/amdzen3"],
  zen4: ["x86/amdzen4"],
  zen5: ["x86/amdzen5"],
  "neoverse-n1": ["arm64/arm/neoverse-n1"],
  "neoverse-v1": ["arm64/arm/neoverse-v1"],
  "neoverse-n2": ["arm64/arm/neoverse-n2-v2"],
  "neoverse-v2": ["arm64/arm/neoverse-n2-v2"],
};

function entriesIn(folder: string): Entry[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(".json") && !/metric|uncore|counter\./.test(name))
    .flatMap((name) => JSON.parse(readFileSync(path.join(folder, name), "utf8")) as Entry[]);
}

/** The layout of the event-select register, from Intel's and AMD's manuals. */
function x86Config(entry: Entry): bigint {
  const field = (name: string): bigint => BigInt(entry[name]?.split(",")[0] ?? 0);
  const code = field("EventCode");
  const shifts = { UMask: 8n, EdgeDetect: 18n, AnyThread: 21n, Invert: 23n, CounterMask: 24n };
  const low = Object.entries(shifts).reduce((bits, [name, shift]) => bits | (field(name) << shift), code & 0xffn);
  return low | ((code >> 8n) << 32n);
}

export interface Registers {
  config: bigint;
  config1: bigint;
}

/** Each event by `pmu/NAME` in capitals. Those of fixed counters have no code, and are left out. */
export function kernelEvents(root: string, folder: string): Map<string, Registers> {
  const isArm = folder.startsWith("arm64");
  const standard = new Map(isArm ? entriesIn(path.join(root, "arm64")).map((each) => [each.EventName, each]) : []);
  const events = new Map<string, Registers>();
  for (const listed of entriesIn(path.join(root, folder))) {
    const entry = (isArm ? standard.get(listed.ArchStdEvent) : undefined) ?? listed;
    if (entry.EventName === undefined || entry.EventCode === undefined) continue;
    const config = isArm ? BigInt(entry.EventCode) : x86Config(entry);
    events.set(`${entry.Unit ?? "cpu"}/${entry.EventName.toUpperCase()}`, {
      config,
      config1: BigInt(entry.MSRValue ?? 0),
    });
  }
  return events;
}
