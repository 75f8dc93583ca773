// The probe under ThreadSanitizer. `npm test -- tsan` builds it.
import assert from "node:assert/strict";
import path from "node:path";
import { record, recordedRegion, type LocalOptions, type LocalRun } from "../support/local-runs";
import { compile, repository } from "../support/programs";

const probe = path.join(repository, "build/thread/prefix/lib/libridgeline.so");
const flags = ["-fsanitize=thread", "-fopenmp", "-pthread"];

function sanitized(source: string, scenario: string, options?: LocalOptions): Promise<LocalRun> {
  const program = compile(`test/programs/probe/${source}`, { compiler: "gcc", flags });
  // Only the program can load this probe. The runtimes before GCC 14 also need addresses that are not random.
  const preload = 'LD_PRELOAD="$0" TSAN_OPTIONS=atexit_sleep_ms=0:report_thread_leaks=0 exec "$@"';
  return record(["setarch", "-R", "sh", "-c", preload, probe, program, ...scenario.split(" ")], options);
}

async function withoutRaces(...parameters: Parameters<typeof sanitized>): Promise<LocalRun> {
  const run = await sanitized(...parameters);
  assert.equal(run.exit.code, 0, run.output);
  assert.doesNotMatch(run.output, /ThreadSanitizer|LD_PRELOAD/);
  return run;
}

const callsOf = (run: LocalRun, name: string) =>
  recordedRegion(run, name).tallies.reduce((sum, { calls }) => sum + calls, 0);

describe("the probe under ThreadSanitizer", () => {
  it("would be caught in a race", async () => {
    assert.match((await sanitized("races.c", "race")).output, /ThreadSanitizer: data race/);
  });

  const settings: Record<string, LocalOptions> = {
    "the clock alone": { events: [] },
    counters: { events: ["task-clock", "page-faults", "cs"] },
  };
  for (const [name, options] of Object.entries(settings)) {
    it(`has no race between the markers of many threads, with ${name}`, async () => {
      const run = await withoutRaces("races.c", "team", options);
      assert.deepEqual([callsOf(run, "shared"), callsOf(run, "brief"), callsOf(run, "cover")], [800, 16, 200]);
    });
  }

  it("has none while the sets of events take turns", async () => {
    const pass = { kind: "timed" as const, events: ["task-clock"], laterSets: [["page-faults"]] };
    assert.equal(callsOf(await withoutRaces("races.c", "switches", { pass }), "shared"), 800);
  });

  it("has none in handing out pins", async () => {
    assert.equal(callsOf(await withoutRaces("races.c", "team", { pins: "N" }), "shared"), 800);
  });

  it("has none with threads that outlive main", async () => {
    // Each run has only one exit, which seldom meets a thread just as that begins or ends.
    for (let run = 0; run < 50; run++) assert.ok(callsOf(await withoutRaces("races.c", "outlived"), "brief") > 0);
  });

  // Those with OpenMP are left out: the sanitizer cannot see the barriers of its runtime.
  for (const scenario of ["born-inside", "recursion readout", "fork", "recursion exec", "regions"]) {
    it(`has none in the scenario "${scenario}"`, async () => {
      const { processes } = await withoutRaces("regions.c", scenario);
      assert.ok(processes.some(({ regions }) => regions.length > 0));
    });
  }
});
