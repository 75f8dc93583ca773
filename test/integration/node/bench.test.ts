import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { BenchResult } from "../../../server/model/node/bench";
import type { BenchSweep } from "../../../server/model/node/sweep";
import { eventually } from "../../support/eventually";
import { assertNear } from "../../support/near";
import { withoutPerf } from "../../support/perf-access";
import { descendantNamed, isRunning } from "../../support/processes";
import { cli, scratchFolder, startCli, valueOf, writeTree, type CliOptions } from "../../support/programs";

async function bench<Result = BenchResult>(line: string, options?: CliOptions): Promise<Result> {
  const { status, stdout, stderr } = await cli(["bench", "--json", ...line.split(" ")], options);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const ptt = (body: string) =>
  `STREAMS 2\r\nTYPE DOUBLE\r\nFLOPS 1\r\nBYTES 16\r\nDESC Mine\r\nmovsd FPR1, [rip+SCALAR]\r\nLOOP 1\r\n${body}\r\n`;

describe("ridgeline bench", () => {
  it("says that a copy has 16 B useful and 24 B moved, with no compiler on the PATH", async () => {
    const result = await bench("-t copy -w N:64KiB:1 -i 100 -r 3", { env: { PATH: "/nowhere" } });
    assert.deepEqual([valueOf(result, "usefulBytes"), valueOf(result, "movedBytes")], [16, 24]);
    const time = result.repeats.toSorted((a, b) => a - b)[1];
    assertNear(valueOf(result, "bandwidth"), (100 * 65536) / time, 1e-9);
    assertNear(valueOf(result, "writeAllocateBandwidth"), (150 * 65536) / time, 1e-9);
    assertNear(valueOf(result, "cyclesPerLine"), (time * valueOf(result, "clock")) / (100 * 512), 1e-9);
    assert.equal(valueOf(await bench("-t copy_mem -w N:64KiB:1 -i 1"), "movedBytes"), 16);
  });

  it("takes an old likwid-bench line with two workgroups, and gives each its share", async () => {
    const result = await bench("-t stream_sse -g 2 -i 10 -w N:96KiB:1 -W N:192KiB:1");
    assert.deepEqual(
      result.workgroups.map(({ bytes }) => bytes / 1024),
      [96, 192],
    );
    assertNear(valueOf(result, "flopRate") * valueOf(result, "time"), 10 * 2 * 12288, 1e-9);
    assert.match(result.notes.join(), /Workgroups share a CPU/);
  });

  it("calibrates its iterations, and measures groups over just the repeats", async () => {
    const result = await bench("-t triad -w N:64KiB:2 -s 0.05 --group FLOPS_DP -g task-clock", withoutPerf());
    const [region] = result.run?.regions ?? [];
    assert.ok(result.iterations > 1);
    assert.equal(valueOf(region, "flops"), 2 * 2048 * result.iterations * 5);
    assert.deepEqual(
      region.threads.map(({ cpu }) => cpu),
      result.workgroups[0].cpus,
    );
    assert.deepEqual([region.metrics["task-clock"].source, region.metrics.flops.source], ["measured", "counted"]);
  });

  it("runs a user's kernel by its name or its path, in either format", async () => {
    const cwd = writeTree(scratchFolder(), {
      "ridgeline-kernels/scale.txt": "streams a b\nconstant s 2\nloop\nmul x, s, b\nstore a, x\n",
      "mine.ptt": ptt("movsd FPR2, [STR1 + GPR1*8]\r\nmulsd FPR2, FPR1\r\nmovsd [STR0 + GPR1*8], FPR2"),
    });
    for (const [name, variant] of [
      ["scale_sse", "scale_sse"],
      ["ridgeline-kernels/scale.txt:mem_sse", "scale_mem_sse"],
      ["mine.ptt", "mine"],
    ]) {
      const { kernel, run } = await bench(`-t ${name} -w N:64KiB:1 -i 10 -r 1 -g FLOPS_DP`, { cwd, ...withoutPerf() });
      assert.deepEqual([kernel, valueOf(run?.regions[0] ?? assert.fail(), "flops")], [variant, 40960]);
    }
    assert.match((await cli(["bench", "-a"], { cwd })).stdout, /scale \(workspace\)[^]*Schönauer/);
  });

  const files = {
    "wild.ptt": ptt("movsd [GPR1], FPR1"),
    "illegal.ptt": ptt("ud2"),
    "typo.ptt": ptt("movsdd FPR1, FPR2"),
    "wrong.txt": "streams a\nloop\nload x, b",
  };
  const mistakes = {
    "-t copy -w N:900TB": /need 900 TB, and .* of memory is available/,
    "-t copy -w X0:1MB": /no domain X0\.\s+Choose from N, S0, /,
    "-t copy -w N:1MB:9999": /9999/,
    "-t copy -w N:8B:1": /too little.*\s+Give at least \d+B/,
    "-t copy -w N:1MB-2:N": /no stream 2/,
    "-t copy_mem -w N:1MB-0:N:1": /needs aligned streams/,
    "-t cpoy": /no kernel "cpoy"\.\s+Choose from .*copy/,
    "-t copy_neon": /no variant copy_neon/,
    "-t copy -g NOTHING": /no group or event/,
    "-w N:1MB": /Name one with -t/,
    "--sweep latency -t copy": /chases no pointers/,
    "-t copy -o chart.svg": /ends in \.json/,
    "-t wild.ptt -w N:1MB": /wild was ended by SIGSEGV/,
    "-t illegal.ptt -w N:1MB": /SIGILL\.\s+It uses an instruction that this CPU lacks/,
    "-t typo.ptt -w N:1MB": /typo\.ptt:8: Error/,
    "-t wrong.txt": /wrong\.txt:3: b is not among the streams/,
  };
  for (const [line, message] of Object.entries(mistakes)) {
    it(`explains ${line}`, async () => {
      const { status, stdout, stderr } = await cli(["bench", ...line.split(" ")], {
        cwd: writeTree(scratchFolder(), files),
      });
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, message);
    });
  }

  it("ends on Ctrl-C, and its kernel with it", async () => {
    const { child, done } = startCli(["bench", "-t", "load", "-w", "N:1MB:1", "-s", "1000"]);
    const kernel = await eventually(() => descendantNamed("ridgeline-bench", child.pid ?? NaN) ?? assert.fail());
    child.kill("SIGINT");
    const { status, stdout } = await done;
    assert.deepEqual([status, stdout], [130, ""]);
    await eventually(() => assert.ok(!isRunning(kernel)), 15);
  });

  it("sweeps over sizes, and draws the caches' ends", async () => {
    const cwd = scratchFolder();
    const sweep = await bench<BenchSweep>("--sweep latency -w N:256KiB:1 -o chart.svg", { cwd });
    assert.ok(sweep.kind === "latency" && sweep.y.unit === "s");
    assert.deepEqual(
      sweep.points.map(({ x }) => x / 1024).filter((_, index) => index % 2 === 0),
      [4, 8, 16, 32, 64, 128, 256],
    );
    assert.ok(sweep.points.every(({ low, y, high }) => 0 < low && low <= y && y <= high));
    assert.match(readFileSync(path.join(cwd, "chart.svg"), "utf8"), /Latency in ns[^]*>L1</);
  });

  it("sweeps over cores, from one", async () => {
    const sweep = await bench<BenchSweep>("--sweep cores -t fma_throughput");
    assert.ok(sweep.kind === "cores");
    assert.deepEqual([sweep.points[0].x, sweep.y.unit], [1, "FLOP/s"]);
  });
});
