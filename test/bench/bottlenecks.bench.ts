// Whether loops whose limit is known by construction get that limit.
import { formatVerdict } from "../../server/present/text/verdict-text";
import { compile, runCli } from "../support/programs";
import type { Comparison } from "./harness";

const kinds = ["recurrence", "reduction", "divides", "narrow-vectors", "latency", "branches", "kernel", "waiting"];

export default async function bottlenecks(): Promise<Comparison[]> {
  const program = compile("test/programs/bottlenecks.c", { flags: ["-fopenmp-simd"] });
  const { run } = await runCli(["--counting", "traffic", "-C", "N:0", program], { roofs: true, sampled: true });
  return kinds.map((kind) => {
    const loops = run.regions.filter(({ name }) => name.startsWith(kind.split("-")[0]));
    const verdicts = loops.map(({ verdict }) => (verdict ? formatVerdict(verdict) : "no verdict"));
    return {
      name: `Loops that are found to be limited by: ${kind}`,
      ours: loops.filter(({ verdict }) => verdict?.bottleneck?.kind === kind).length,
      peer: 2,
      peerName: `built so (${verdicts.join("; ")})`,
      unit: "count",
      least: 1,
    };
  });
}
