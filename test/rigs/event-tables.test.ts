import assert from "node:assert/strict";
import { fetchKernelEvents } from "../../scripts/setup/references.mjs";
import { localMachine } from "../../server/machine/local";
import { families } from "../../server/metrics/groups/families";
import { shippedGroups } from "../support/groups";
import { kernelConfigs, kernelFolders } from "./kernel-events";

const machine = localMachine();

/** From linux/perf_event.h. The kernel itself maps these to each CPU's events. */
const generic: Partial<Record<string, bigint>> = {
  cycles: 0n,
  instructions: 1n,
  "cache-references": 2n,
  "cache-misses": 3n,
  branches: 4n,
  "branch-misses": 5n,
  "L1-dcache-loads": 0n,
  "L1-dcache-stores": 0x100n,
  "task-clock": 1n,
  "page-faults": 2n,
  "context-switches": 3n,
};

/** `a.b:c` is the union of `a.b` and `a.c`. */
function expectedConfig(name: string, pmu: string, configs: Map<string, bigint>): bigint | undefined {
  const [first = "", ...masks] = name.toUpperCase().split(":");
  const names = [first, ...masks.map((mask) => first.replace(/\..*/, `.${mask}`))];
  const parts = names.map((each) => configs.get(`${pmu}/${each}`));
  return parts.reduce((a, b) => (a === undefined || b === undefined ? undefined : a | b));
}

describe("encodings, against the kernel's tables", () => {
  let root: string;
  before(async function () {
    this.timeout(600_000);
    root = await fetchKernelEvents();
  });

  it("there is a table for each model", () => {
    assert.deepEqual([...families.keys()].sort(), [...Object.keys(kernelFolders), "generic"].sort());
  });

  for (const [model, folders] of Object.entries(kernelFolders)) {
    for (const folder of folders) {
      it(`every event of every group for ${model} is as in ${folder}`, async () => {
        const configs = kernelConfigs(root, folder);
        const names = [...new Set((await shippedGroups(model)).flatMap(({ events }) => events))];
        for (const event of await machine.encodeEvents(names, model)) {
          assert.ok(!("unknown" in event), event.name);
          // Those are defined in sysfs, and test/native/events covers them.
          if (/^(memory|energy)-/.test(event.name)) continue;
          assert.notEqual(event.parts.length, 0, event.name);
          for (const { pmu, config } of event.parts) {
            assert.equal(BigInt(config), generic[event.name] ?? expectedConfig(event.name, pmu, configs), event.name);
          }
        }
      });
    }

    it(`no listed event of ${model} contradicts the kernel`, async () => {
      const configs = kernelConfigs(root, folders[0] ?? "");
      const names = (await machine.listEvents(model)).map(({ name }) => name);
      const compared = (await machine.encodeEvents(names, model)).flatMap((event) =>
        ("parts" in event ? event.parts : []).flatMap(({ pmu, config }) => {
          const expected = expectedConfig(event.name, pmu, configs);
          return expected === undefined ? [] : [{ name: event.name, config, expected: `0x${expected.toString(16)}` }];
        }),
      );
      assert.ok(compared.length > 30, `only ${compared.length} events are in both`);
      assert.deepEqual(
        compared.filter(({ config, expected }) => config !== expected),
        [],
      );
    });
  }
});
