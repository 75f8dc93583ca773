import assert from "node:assert/strict";
import type { Diagnosis } from "../../../server/model/node/diagnosis";
import { gatherRegions } from "../../../server/metrics/tallies";
import { diagnose } from "../../../server/workspace/node/doctor";
import { runKnownWork } from "../../../server/workspace/node/self-check";
import { faultsProgram, groupMetric, groupOn, projectWithGroups } from "../../support/counters";
import { machine } from "../../support/local-runs";
import { assertNear } from "../../support/near";
import { withoutPerf } from "../../support/perf-access";
import { cli, runCli, scratchFolder } from "../../support/programs";

describe("ridgeline doctor", () => {
  it("says what works where perf is denied, and why the rest does not", async () => {
    const { abilities, groups }: Diagnosis = JSON.parse((await cli(["doctor", "--json"], withoutPerf())).stdout);
    assert.deepEqual(
      // The settings and powercap need no perf, and depend on the machine.
      abilities
        .filter(({ name, obstacle }) => !obstacle && !/clock|Prefetchers|Energy/.test(name))
        .map(({ name }) => name),
      ["Markers", "Time per line", "Counting engine", "Sandbox"],
    );
    assert.match(abilities.find(({ name }) => name === "Core counters")?.obstacle?.reason ?? "", /denies/);
    for (const { name, obstacle } of abilities) assert.ok(!obstacle || obstacle.remedy, `${name} has no remedy`);
    const servedBy = (name: string) => groups.find((group) => group.name === name)?.servedBy;
    assert.deepEqual(["FLOPS_DP", "BRANCH", "OS"].map(servedBy), ["counting", "nothing", "counters"]);
  });

  it("marks a FLOP event that reads 0 as untrusted in later results, under any name, until a check passes it by", async () => {
    const cwd = projectWithGroups({ FLOPS_DP: groupOn("major-faults", "Double precision [FLOP] PMC0") });
    const env = { XDG_STATE_HOME: scratchFolder() };
    const { stdout } = await cli(["doctor"], { cwd, env });
    assert.match(
      stdout,
      /FLOPS_DP +Double precision +scalar double add +-100\.0% +failed: major-faults:PMC0 marked untrusted/,
    );

    const later = await runCli(["-g", "FLOPS_DP", "-g", "major-faults,page-faults", faultsProgram()], { cwd, env });
    const [region] = later.run.regions;
    const isUntrusted = (metric: object) => "untrusted" in metric;
    const metrics = [
      groupMetric(region, "FLOPS_DP", "Double precision"),
      region.metrics["major-faults"],
      region.metrics["page-faults"],
    ];
    assert.deepEqual(metrics.map(isUntrusted), [true, true, false]);
    assert.match(later.stdout, /0 FLOP \(untrusted\)[^]*off by -100\.0%.*\[event-untrusted\]/);

    await cli(["doctor"], { env });
    assert.doesNotMatch((await cli(["run", "-g", "major-faults", "true"], { env })).stdout, /\(untrusted\)/);
  });

  it("can be cancelled, and then passes no verdict", async () => {
    const diagnosis = diagnose(machine, scratchFolder(), { signal: AbortSignal.timeout(50) });
    await assert.rejects(diagnosis, /was cancelled/);
  });

  it("has loops that do what they claim, by the counting engine's count", async () => {
    const keys = ["flops", "flopsX87", "loads", "stores", "instructions", "l2ReadBytes", "memoryBytes"];
    const node = { machine, topology: await machine.topology() };
    const { recording, known } = await runKnownWork(node, keys, { kind: "counting", caches: { sampled: true } });
    assert.ok(known.length >= 10);
    for (const {
      loop,
      keys: [key],
      amount,
    } of known) {
      const readings = gatherRegions(recording).find(({ name }) => name === loop)?.workers[0].readings;
      assertNear(readings?.[key].value ?? NaN, amount, key.startsWith("flops") ? 0 : 0.01, `${key} of ${loop}`);
    }
  });
});
