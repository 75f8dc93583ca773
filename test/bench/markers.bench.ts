import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { record, recordedRegion } from "../support/local-runs";
import { compile, scratchFolder } from "../support/programs";
import { medians, type Comparison } from "./harness";

const source = "test/programs/probe/pairs.c";

async function ours(events: string[], pairs: number): Promise<number> {
  const run = await record([compile(source), String(pairs)], { events });
  const [tally] = recordedRegion(run, "stencil").tallies;
  for (const event of events) assert.equal(typeof tally?.readings[event]?.value, "number", `${event} was not counted`);
  return Number(run.output);
}

function clocks(pairs: number): number {
  return Number(execFileSync(compile(source, { flags: ["-DPAIR_OF_CLOCKS"], probe: false }), [String(pairs)]));
}

function papi(pairs: number): number {
  const events = ["perf::TASK-CLOCK", "perf::PAGE-FAULTS"];
  const cwd = scratchFolder();
  const program = compile(source, { flags: ["-DPAIR_OF_PAPI", "-lpapi"], probe: false });
  const env = { ...process.env, PAPI_EVENTS: events.join(",") };
  const seconds = Number(execFileSync(program, [String(pairs)], { cwd, env }));
  // PAPI carries on without the events that it cannot open, which would make it look quicker.
  const reports = readdirSync(cwd, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".json"));
  const report = reports.map((name) => readFileSync(path.join(cwd, name), "utf8")).join();
  for (const event of events) assert.ok(report.includes(event), `PAPI did not count ${event}`);
  return seconds;
}

export default async function markers(): Promise<Comparison[]> {
  const bare = await medians(
    () => ours([], 20_000),
    () => clocks(20_000),
  );
  const counted = await medians(
    () => ours(["task-clock", "page-faults"], 500),
    () => papi(500),
  );
  return [
    { name: "START/STOP, no events", peerName: "two clock_gettime calls", unit: "s", target: 1.5, ...bare },
    { name: "START/STOP, task-clock and page-faults", peerName: "PAPI regions", unit: "s", target: 0.5, ...counted },
  ];
}
