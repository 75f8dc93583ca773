import assert from "node:assert/strict";
import type { Recording } from "../../../server/model/recording";
import { cpuHas } from "../../support/cpu-flags";
import { record, recordedRegion, totalOf } from "../../support/local-runs";
import { compile } from "../../support/programs";

type Expected = Record<string, number>;

const everywhere: Record<string, Expected> = {
  sse: { instructions: 4, flopsDoubleScalar: 1, flopsDouble128: 2, flopsSingle128: 4, loadBytes: 8, storeBytes: 16 },
  x87: { instructions: 4, flopsX87: 2, loadBytes: 16, storeBytes: 8 },
  "no work": { instructions: 5 },
  "rep movs": { instructions: 3, loadBytes: 8000, storeBytes: 8000 },
  "repne scas": { instructions: 4, loadBytes: 5 },
  loops: { instructions: 1 + 40 * 4 + 820 * 6, flopsDoubleScalar: 820, flopsSingleScalar: 820, loadBytes: 820 * 8 },
};

const withAvx2: Record<string, Expected> = {
  fma: { instructions: 3, flopsDouble256: 8, flopsSingleScalar: 2, loadBytes: 32 },
  vmaskmov: { instructions: 3, loadBytes: 32 + 24, storeBytes: 24 },
  "avx2 gather": { instructions: 3, loadBytes: 32 + 16 + 24 },
};

const withAvx512: Record<string, Expected> = {
  "every width": { instructions: 4, flopsSingleScalar: 1, flopsSingle128: 4, flopsSingle256: 8, flopsSingle512: 16 },
  "masked fma": { instructions: 4, flopsDouble512: 10, flopsDouble256: 2, loadBytes: 40 },
  "masked broadcast": { instructions: 3, flopsSingle512: 13, loadBytes: 4 },
  compress: { instructions: 4, storeBytes: 40, loadBytes: 52 },
  gather: { instructions: 4, loadBytes: 64 + 52 },
  scatter: { instructions: 4, loadBytes: 32, storeBytes: 40 },
};

describe("the counts of single instructions", () => {
  let recording: Recording;
  before(async () => {
    recording = await record([compile("test/programs/counting/known_counts.c")], { pass: { kind: "counting" } });
  });

  const total = (region: string, key: string) => totalOf(recording, region, new RegExp(`^${key}$`));

  /** The counts that are not 0, less those of the markers. */
  function countsOf(region: string, pattern = /^(flops|instructions|(load|store)Bytes)/): Expected {
    const keys = Object.keys(recordedRegion(recording, "empty").tallies[0].readings).filter((key) => pattern.test(key));
    const counts = keys.map((key) => [key, total(region, key) - total("empty", key)] as const);
    return Object.fromEntries(counts.filter(([, value]) => value !== 0));
  }

  const extensions: [string[], Record<string, Expected>][] = [
    [[], everywhere],
    [["avx2", "fma"], withAvx2],
    [["avx512vl"], withAvx512],
  ];
  for (const [flags, regions] of extensions) {
    for (const [region, expected] of Object.entries(regions)) {
      it(`are exact for ${region}`, function () {
        if (!cpuHas(...flags)) this.skip();
        assert.deepEqual(countsOf(region), expected);
      });
    }
  }

  it("include signal handlers, and what follows a siglongjmp", () => {
    assert.deepEqual(countsOf("signal handlers", /^flops/), { flopsDoubleScalar: 3 });
  });

  it("include threads that are born and end inside a region", () => {
    assert.deepEqual(countsOf("short-lived threads", /^flops/), { flopsDoubleScalar: 10 });
  });

  it("follow code that rewrites itself", () => {
    assert.deepEqual(countsOf("generated code", /^flops/), { flopsDoubleScalar: 1, flopsDouble128: 2 });
  });

  it("are unavailable, not low, once the program goes where the engine cannot follow", () => {
    const reading = recordedRegion(recording, "far return").tallies[0].readings.instructions;
    assert.ok(reading.value === null);
    assert.match(reading.obstacle.reason, /cannot follow/);
    assert.deepEqual(recording.exit, { code: 0, signal: null });
  });
});
