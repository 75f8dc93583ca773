import assert from "node:assert/strict";
import { assembleRun } from "../../../server/analysis/assemble-run";
import { renderRun } from "../../../server/cli/output/run-report";
import { styleOf } from "../../../server/cli/output/terminal";
import { formatMetric } from "../../../server/metrics/format";
import { headline } from "../../../server/present/text/headline";
import type { CacheModel } from "../../../server/model/node/cache-model";
import type { Tally } from "../../../server/model/recording";
import type { Region, Run } from "../../../server/model/run";
import { counts, recording, setup, scheduledGroupOf } from "../../support/samples/recordings";

const cache = (level: number, bytes: number) => ({ level, bytes, ways: 8, victim: false, count: 1, sharedBy: 1 });
const levels = [cache(1, 2 ** 15), cache(2, 2 ** 20), cache(3, 2 ** 25)];
const model: CacheModel = { machine: "CPU", foreign: false, sampled: true, threads: 1, levels, assumptions: [] };

/** 10^9 iterations of the triad, with 256-bit vectors. */
const core = { flopsDouble256: 2e9, loads: 5e8, stores: 2.5e8, loadBytes: 16e9, storeBytes: 8e9, instructions: 1e9 };
const l2 = { ...core, l2ReadBytes: 24e9, l2WriteBytes: 8e9 };
const l3 = { ...l2, l3ReadBytes: 24e9, l3WriteBytes: 8e9 };
const memory = { ...l3, memoryReadBytes: 24e9, memoryWriteBytes: 8e9 };

function modelled(counted: Partial<Tally>[], changes: Partial<CacheModel> = {}, timed: Partial<Tally> = {}): Run {
  const schedule = timed.readings ? [scheduledGroupOf(Object.keys(timed.readings))] : [];
  return assembleRun(
    setup,
    { recording: recording([{ time: 2, ...timed }]), schedule, cancelled: false },
    { state: "done", recording: { ...recording(counted), cacheModel: { ...model, ...changes } } },
  );
}

const only = ({ regions }: Run) => regions[0] ?? assert.fail();
const regionOf = (values: Parameters<typeof counts>[0], changes?: Partial<CacheModel>) =>
  only(modelled([{ readings: counts(values) }], changes));
const shown = ({ metrics }: Pick<Region, "metrics">, ...keys: string[]) =>
  keys.map((key) => formatMetric(metrics[key] ?? assert.fail(key))).join(", ");
const text = (run: Run) => renderRun(run, "/project", styleOf({}));

describe("simulated traffic", () => {
  const headlines: [Parameters<typeof counts>[0], string][] = [
    [memory, "2.00 s · 1.00 GFLOP/s · ~16.0 GB/s · ~0.0625 FLOP/B"],
    [{ ...l3, memoryReadBytes: 1e7 }, "2.00 s · 1.00 GFLOP/s · ~16.0 GB/s in L3 · 100% vectorised"],
    [l2, "2.00 s · 1.00 GFLOP/s · ~16.0 GB/s in L2 · 100% vectorised"],
    [core, "2.00 s · 1.00 GFLOP/s · 12.0 GB/s in L1 · 100% vectorised"],
    [{ ...memory, flopsDouble256: 0 }, "2.00 s · no FLOPs · ~16.0 GB/s"],
  ];
  for (const [values, expected] of headlines) {
    it(`sums a region up as ${expected}`, () => assert.equal(headline(regionOf(values)).join(" · "), expected));
  }

  it("has hit rates, which stay within 0 and 1", () => {
    const region = regionOf({ ...l2, l3ReadBytes: 6e9, memoryReadBytes: 6.1e9 });
    assert.equal(shown(region, "l1HitRate", "l2HitRate", "l3HitRate"), "~50.0%, ~75.0%, ~0%");
  });

  it("gives a bound, and no intensity, below the sample's resolution", () => {
    const run = modelled([{ readings: counts({ ...l2, memoryReadBytes: 1024 }) }]);
    assert.equal(
      shown(only(run), "memoryBytes", "memoryBandwidth", "intensity", "l3HitRate"),
      "<4.10 kB, <2.05 kB/s, n/a, n/a",
    );
    assert.match(text(run), /< marks a value below the resolution/);
    assert.equal(shown(regionOf({ ...l2, memoryReadBytes: 64 }, { sampled: false }), "memoryBytes"), "~64 B");
  });

  it("has no L3 values on a machine without one", () => {
    const region = regionOf({ ...l2, memoryReadBytes: 6e9 }, { levels: levels.slice(0, 2) });
    assert.equal(shown(region, "l3Bytes", "l3Bandwidth", "l3HitRate", "l2HitRate"), "n/a, n/a, n/a, ~75.0%");
  });

  it("takes another machine's threads as they are, and has no rates for them", () => {
    const run = modelled(Array<Partial<Tally>>(14).fill({ readings: counts(memory) }), { foreign: true });
    assert.equal(headline(only(run)).join(" · "), "2.00 s · 28.0 GFLOP · ~448 GB · ~0.0625 FLOP/B");
    assert.equal(shown(only(run), "flopRate", "memoryBandwidth"), "n/a, n/a");
    assert.deepEqual([only(run).threads.length, run.findings], [14, []]);
  });

  it("sets the engine's value beside a measured one", () => {
    const run = modelled(
      [{ readings: counts(memory) }],
      {},
      { readings: { instructions: { value: 1.1e9 }, memoryBytes: { value: 30e9 } } },
    );
    assert.match(text(run), /Instructions +1.10 G +measured\n +Instructions +1.00 G +counted/);
    assert.match(text(run), /Memory volume +30.0 GB +measured\n +Memory volume +~32.0 GB +simulated/);
    assert.equal(shown(only(run), "memoryBandwidth"), "15.0 GB/s");
  });
});
