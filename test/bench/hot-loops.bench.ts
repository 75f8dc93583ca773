// The loops of programs without markers, beside the same programs' markers. Each row is the loop that is furthest off.
import { highest, total } from "../../server/metrics/arithmetic";
import { isSampled } from "../../server/model/region-id";
import type { Region, Run } from "../../server/model/run";
import { buildHotProgram, loopOfMarker, type HotProgram } from "../support/hot-projects";
import { withoutPerf } from "../support/perf-access";
import { runCli, valueOf } from "../support/programs";
import type { Benchmark, Comparison } from "./harness";

/** The arguments make runs of some 2 s. */
const sources = [
  { source: "test/projects/hot/c", compilers: ["gcc", "clang-19"], args: ["120"] },
  { source: "test/projects/hot/cpp", compilers: ["g++", "clang++-19"], args: ["120"] },
  { source: "test/projects/hot/fortran", compilers: ["gfortran"], args: ["220"] },
  { source: "examples/triad.c", compilers: ["gcc", "clang-19"], args: ["10000000", "300"] },
  { source: "examples/himeno.c", compilers: ["gcc", "clang-19"], args: ["m", "200"] },
  { source: "examples/matmul.c", compilers: ["gcc", "clang-19"], args: ["1400"] },
];
const optimisations = [["-O2"], ["-O3", "-flto"]];
const tolerances = { flops: 0.01, memoryBytes: 0.05, time: 0.05 };

function worst(name: string, key: keyof typeof tolerances, markers: Region[], run: Run): Comparison {
  const pairs = markers.map((marker) => {
    const loop = loopOfMarker(marker, run);
    return {
      name: `${name}: ${key} of ${marker.name}`,
      ours: loop ? valueOf(loop, key) : 0,
      peer: valueOf(marker, key),
    };
  });
  // A loop that stays in the caches has only the traffic of its first pass, and a copy has no FLOPs.
  const telling = pairs.filter(({ peer }) => peer > (key === "time" ? 0 : 1e8));
  const pair = highest(telling, ({ ours, peer }) => Math.abs(ours / peer - 1)) ?? pairs[0];
  const unit = { flops: "FLOP", memoryBytes: "B", time: "s" }[key];
  return { ...pair, peerName: "its marker", unit, least: 1 - tolerances[key], target: 1 + tolerances[key] };
}

async function rowsOf(program: HotProgram, args: string[], refusesPerf: boolean): Promise<Comparison[]> {
  const name = [program.source, program.compiler, ...program.flags, ...(refusesPerf ? ["without perf"] : [])].join(" ");
  const measure = async (markers: boolean) => {
    const argv = ["--counting", "traffic", "--", buildHotProgram(program, { markers }), ...args];
    return (await runCli(argv, { sampled: true, ...(refusesPerf && withoutPerf()) })).run;
  };
  const [marked, plain] = [await measure(true), await measure(false)];
  const markers = marked.regions.filter(
    (region) => region.kind === "marker" && valueOf(region, "time") >= 0.05 * (marked.wallTimes?.[0] ?? 0),
  );
  const cpuTime = valueOf(plain.regions[0], "cpuTime");
  const covered = total(plain.regions.filter(isSampled).map((region) => valueOf(region, "ownShare")));
  return [
    worst(name, "flops", markers, plain),
    worst(name, "memoryBytes", markers, plain),
    // Two runs' times differ by more than the sampling does, so this is the loop under the marker, in the same run.
    worst(name, "time", markers, marked),
    {
      name: `${name}: CPU time in regions`,
      ours: covered * cpuTime,
      peer: cpuTime,
      peerName: "all",
      unit: "s",
      least: 0.95,
    },
  ];
}

const benchmark: Benchmark = async () => {
  const rows: Comparison[] = [];
  for (const { source, compilers, args } of sources) {
    for (const [first, compiler] of compilers.entries()) {
      for (const [second, flags] of optimisations.entries())
        rows.push(...(await rowsOf({ source, compiler, flags }, args, (first + second) % 2 === 1)));
    }
  }
  return rows;
};

export default benchmark;
