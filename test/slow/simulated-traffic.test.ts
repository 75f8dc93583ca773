import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import type { Recording } from "../../server/model/recording";
import { cpuHas } from "../support/cpu-flags";
import { machineWith, optimised } from "../support/samples/layers";
import { machine, record, totalOf } from "../support/local-runs";
import { assertNear } from "../support/near";
import { compile, repository } from "../support/programs";

/** A 14-core Haswell Xeon. A synthetic description cannot give the ways, so the model takes its defaults. */
const synthetic = "pack:1 l3:1(size=36700160) l2:14(size=262144) l1d:1(size=32768) core:1 pu:1";
const haswellFile = path.join(repository, "../shared/topologies/haswell-14c.xml");
const haswell = existsSync(haswellFile) ? haswellFile : synthetic;

const patterns = () => optimised("test/programs/counting/access_patterns.c");
const himeno = () => optimised("examples/himeno.c");
const dgemm = () => compile("test/programs/counting/dgemm.c", { flags: ["-lopenblas"] });

async function simulate(
  argv: (string | number)[],
  { threads = 1, sampled = true, topology = haswell } = {},
): Promise<Recording> {
  const env = { OMP_NUM_THREADS: String(threads), OPENBLAS_NUM_THREADS: "1" };
  const recording = await record(argv.map(String), {
    env,
    pass: { kind: "counting", caches: { sampled, topology } },
  });
  assert.equal(recording.exit.code, 0, recording.output);
  return recording;
}

describe("simulated traffic", () => {
  const elements = 6_000_000;
  const bytesPerElement = [
    { pattern: "triad", read: 24, written: 8 },
    { pattern: "streaming", read: 16, written: 8 },
    { pattern: "string", read: 8, written: 8 },
    { pattern: "alias", read: 8, written: 8 },
    { pattern: "gather", read: 6, written: 0, needs: "avx2", times: 2 },
    { pattern: "masked", read: 4, written: 0, needs: "avx512f", times: 2 },
  ];
  for (const { pattern, read, written, needs = "sse2", times = 1 } of bytesPerElement) {
    it(`is ${String(read)} B read and ${String(written)} B written per element for "${pattern}"`, async function () {
      if (!cpuHas(needs)) this.skip();
      const recording = await simulate([patterns(), pattern, times * elements]);
      assertNear(totalOf(recording, pattern, /^memoryRead/), read * times * elements, 0.02);
      assertNear(totalOf(recording, pattern, /^memory/), (read + written) * times * elements, 0.02);
    });
  }

  it("is near 0 for a triad that fits in cache", async () => {
    const recording = await simulate([patterns(), "triad", 100_000, 20]);
    assertNear(totalOf(recording, "triad", /^l3/), 32 * 100_000 * 20, 0.02);
    assert.ok(totalOf(recording, "triad", /^memory/) < 0.01 * 100_000 * 20);
  });

  it("is a line per access for a walk with a stride of 4096 B, at every line offset", async () => {
    const steps = 20_000;
    const recording = await simulate([patterns(), "walk", 512 * steps]);
    for (let offset = 0; offset < 64; offset++) {
      for (const level of [/^l2/, /^l3/, /^memory/]) {
        assertNear(
          totalOf(recording, `offset ${String(offset)}`, level),
          64 * steps,
          0.1,
          `${level.source} at ${String(offset)}`,
        );
      }
    }
  });

  it("is near 0 for 14 threads that read one vector of 10 MiB again", async () => {
    const bytes = 10 * 2 ** 20;
    const recording = await simulate([patterns(), "shared", bytes / 8, 2], { threads: 14 });
    assertNear(totalOf(recording, "shared", /^l3/), 14 * 2 * bytes, 0.02);
    assert.ok(totalOf(recording, "shared", /^memory/) < 0.01 * bytes);
  });

  it("keeps the threads' thread-local arrays apart", async () => {
    const recording = await simulate([patterns(), "thread-local", 1, 4], { threads: 56 });
    assert.ok(totalOf(recording, "thread-local", /^memory/) > 56 * 2 ** 20);
  });

  it("gives unpinned threads a core each, whatever others sleep", async function () {
    const pass = { kind: "counting", caches: { sampled: true } } as const;
    const l2 = (await record(["true"], { pass })).cacheModel?.levels.find(({ level }) => level === 2);
    if (l2 === undefined || l2.count < 2) this.skip();
    // One array fits into an L2, and two do not.
    const recording = await record([patterns(), "sleeper", String((0.75 * l2.bytes) / 8), "4"], { pass });
    assert.ok(totalOf(recording, "sleeper", /^l3Read/) < 0.05 * totalOf(recording, "sleeper", /^l2Read/));
  });

  const checked = [
    { region: "triad", argv: () => [patterns(), "triad", elements] },
    // The unsampled model is too slow for the sizes at which these overflow the Haswell's L3.
    { region: "stencil", argv: () => [himeno(), "s", 1], topology: machineWith(1, 4 * 2 ** 20) },
    { region: "dgemm", argv: () => [dgemm(), 700], topology: machineWith(1, 8 * 2 ** 20) },
  ];
  for (const { region, argv, topology } of checked) {
    it(`agrees with the unsampled model for the ${region}`, async () => {
      const [sampled, unsampled] = await Promise.all(
        [true, false].map((sampled) => simulate(argv(), { sampled, topology })),
      );
      for (const [level, tolerance] of [
        [/^l2/, 0.05],
        [/^l3/, 0.02],
        [/^memory/, 0.02],
      ] as const) {
        assertNear(totalOf(sampled, region, level), totalOf(unsampled, region, level), tolerance, level.source);
      }
    });
  }

  async function stencilTraffic(size: string, updates: number, ...prefix: (string | number)[]): Promise<number> {
    const recording = await simulate([...prefix, himeno(), size, 1], { threads: 14 });
    assertNear(totalOf(recording, "stencil", /^flops/), 34 * updates, 0.001);
    return totalOf(recording, "stencil", /^memory/) / updates;
  }

  it("is 60 B per update for the stencil of size m on 14 threads, on any number of host cores", async () => {
    const [oneCore] = (await machine.topology()).allowedCpus;
    const updates = 255 * 127 * 127;
    const onAll = await stencilTraffic("m", updates);
    assertNear(onAll, 60, 0.03);
    assertNear(await stencilTraffic("m", updates, "taskset", "-c", oneCore), onAll, 0.02);
  });

  it("is 68 B per update for the stencil of size l on 14 threads", async () => {
    assertNear(await stencilTraffic("l", 511 * 255 * 255), 68, 0.03);
  });
});
