// Energy, clocks and prefetchers through the built CLI and helper, on mock nodes. test/rigs has the slower cases.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { runSchema } from "../../../server/model/run";
import { groupValue } from "../../support/counters";
import { eventually } from "../../support/eventually";
import { MockNode } from "../../support/samples/mock-node";
import { assertNear } from "../../support/near";
import { cli, compile, regionNamed, repository, runCli, scratchFolder, startCli } from "../../support/programs";

const twoSockets = { packages: [[0], [1]] };
const wishes = "--frequency 2 --governor performance --turbo off --umax 2 --disable-prefetchers HW,IP".split(" ");

describe("a node's energy and settings", () => {
  before(function () {
    if (!MockNode.canBeEntered()) this.skip();
  });

  it("follows powercap's meters through their wraps, for each region and socket", async () => {
    const program = compile("test/programs/power/meters.c");
    const { stdout, stderr } = await cli(["power", "--json", program, "wraps"], {
      prefix: new MockNode(twoSockets).entry,
    });
    assert.ok(stdout, stderr);
    const run = runSchema.parse(JSON.parse(stdout));
    const joules = (name: string, label: string) => {
      const region = regionNamed(run, name);
      return [region, ...(region.sockets ?? [])].map((each) => Number(groupValue(each, "ENERGY", label).toFixed(3)));
    };
    assert.deepEqual(joules("short", "Package energy"), [5, 3, 2]);
    assert.deepEqual(joules("long", "Package energy"), [275, 25, 250]);
    const long = regionNamed(run, "long");
    // The second socket's meter stands still.
    const ofMemory = [long, ...(long.sockets ?? [])].map(({ groups }) =>
      groups?.ENERGY["DRAM energy"]?.value?.toFixed(3),
    );
    assert.deepEqual(ofMemory, ["12.500", "12.500", undefined]);
    assertNear(groupValue(long, "ENERGY", "Package power"), 275 / (long.metrics.time.value ?? 0), 0.1);
  });

  it("sets one socket's clocks for good, and the uncore through its register where there is no driver", async () => {
    const node = new MockNode({ ...twoSockets, uncoreDriver: false });
    const args = "frequency -c S1 -g performance -x 1.2 -y 2200MHz -t 0 --umin 1.6 --umax 2.0".split(" ");
    const { stdout, stderr } = await cli(args, { prefix: node.entry });
    assert.match(stdout, /1 +intel_pstate +performance +1.20 to 2.20 GHz[^]*1.60 to 2.00 GHz[^]*Turbo is off/, stderr);
    assert.deepEqual([node.range(0), node.range(1)], ["1000000 3700000", "1200000 2200000"]);
    assert.equal(node.read("intel_pstate/no_turbo"), "1");
    assert.deepEqual([node.register(0, "uncore"), node.register(1, "uncore")], [0x1_0000_0c18, 0x1_0000_1014]);
  });

  it("toggles prefetchers, and leaves the register's other bits", async () => {
    const node = new MockNode(twoSockets);
    await cli(["prefetch", "-c", "1", "-d", "all"], { prefix: node.entry });
    const { stdout } = await cli(["prefetch", "-e", "CL_PREFETCHER"], { prefix: node.entry });
    assert.match(stdout, /0 +on +on +on +on\n +1 +off +on +off +off/);
    assert.deepEqual([node.register(0, "prefetchers"), node.register(1, "prefetchers")], [0x20, 0x2d]);
  });

  it("holds a run's settings, embeds them, and restores them after the program is killed", async () => {
    const node = new MockNode(twoSockets);
    const before = node.snapshot();
    const script = "cd /sys/devices/system/cpu/cpufreq; cat policy?/scaling_max_freq; kill -9 $$";
    const { run, stdout } = await runCli(["-C", "1", "-g", "TIME", ...wishes, "sh", "-c", script], {
      prefix: node.entry,
    });
    assert.match(stdout, /^3700000\n2000000\n[^]*Set for this run. Clock: 2.00 GHz \(performance\)/);
    const { asked, ...settings } = run.settings ?? {};
    assert.equal(asked?.frequency, 2);
    assert.deepEqual(settings, {
      clocks: [{ cpus: [1], governor: "performance", minHertz: 2e9, maxHertz: 2e9 }],
      turbo: false,
      uncore: [{ packages: [1], minHertz: 1.2e9, maxHertz: 2e9 }],
      prefetchers: [{ cpus: [1], off: ["HW_PREFETCHER", "IP_PREFETCHER"] }],
    });
    assert.deepEqual(node.snapshot(), before);
  });

  it("keeps others from changing them meanwhile, and restores them after the CLI is killed", async () => {
    const node = new MockNode(twoSockets);
    const [before, cwd] = [node.snapshot(), scratchFolder()];
    const { child } = startCli(["run", ...wishes, "sh", "-c", "touch begun; sleep 60"], { prefix: node.entry, cwd });
    try {
      await eventually(() => assert.ok(existsSync(path.join(cwd, "begun"))));
      assert.match((await cli(["frequency", "-f", "1.5"], { prefix: node.entry })).stderr, /Another run holds/);
      assert.equal(node.range(0), "2000000 2000000");
    } finally {
      child.kill("SIGKILL");
    }
    await eventually(() => assert.deepEqual(node.snapshot(), before), 10);
  });

  it("makes no change if a later one fails", async () => {
    const node = new MockNode(twoSockets);
    const before = node.snapshot();
    const locked = "/sys/devices/system/cpu/cpufreq/policy1";
    const prefix = [...node.entry, "sh", "-c", `mount --bind -o ro ${locked} ${locked} && exec "$@"`, "sh"];
    const { status, stderr } = await cli(["frequency", "-f", "2", "-t", "off"], { prefix });
    assert.match(stderr, /Cannot write .*policy1\/scaling_min_freq: Read-only/);
    assert.deepEqual([status, node.snapshot()], [1, before]);
  });

  it("says what a virtual machine lacks", async () => {
    const node = new MockNode({
      ...twoSockets,
      driver: "none",
      uncoreDriver: false,
      cpu: "ven0000fam0006mod0055:feature:,009F",
    });
    rmSync(path.join(node.sysfs, "class/powercap"), { recursive: true });
    const results = await Promise.all(
      ["power", "frequency", "prefetch"].map((name) => cli([name], { prefix: node.entry })),
    );
    assert.deepEqual(
      results.map(({ status }) => status),
      [1, 1, 1],
    );
    assert.match(results[0].stderr, /exposes no energy counters[^]*bare metal/);
    assert.match(results[1].stderr, /virtual machine, and its host sets the clock/);
    assert.match(results[2].stderr, /virtual machine, and the CPU's registers are its host's/);
  });

  describe("the helper", () => {
    const helper = path.join(repository, "dist/native/bin/ridgeline-settings");
    const tell = ({ entry: [program, ...args] }: MockNode, lines: string[], words: string[] = []) =>
      spawnSync(program, [...args, helper, ...words], {
        input: lines.map((line) => `${line}\n`).join(""),
        encoding: "utf8",
      });

    it("refuses all that is not on its list", () => {
      const node = new MockNode(twoSockets);
      const before = node.snapshot();
      const requests = [
        ...[
          "",
          "write 0 0x10 1",
          "turbo all",
          "turbo all 2",
          "governor policy0 ondemand",
          "governor policy9 powersave",
        ],
        ...["governor policy0/../policy1 performance", "range policy0 999999 2000000", "range policy0 1000000 3700001"],
        ...["range policy0 2000000 1500000", "range policy0 -1 2000000", "uncore package_00_die_00 1200000 2500000"],
        ...[
          "uncore-register 0 1600000 12800000",
          "uncore-register 0 1650000 2000000",
          "prefetchers 0 16",
          "prefetchers 2 1",
        ],
      ];
      const answers = tell(node, [...requests, "keep"]).stdout.match(/^\w+/gm);
      assert.deepEqual(answers, [...requests.map(() => "invalid"), "ok"]);
      assert.equal(tell(node, ["turbo all 0", "keep"], ["--root=/"]).status, 1);
      assert.deepEqual(node.snapshot(), before);
    });

    it("touches no register of a CPU on which it means something else", () => {
      for (const cpu of ["ven0002fam0019mod0001", "ven0000fam0006mod0057", "ven0000fam0006mod0017"]) {
        const node = new MockNode({ ...twoSockets, cpu });
        const { stdout } = tell(node, ["prefetchers 0 1", "uncore-register 0 1600000 2000000", "keep"]);
        assert.deepEqual([stdout.match(/^\w+/gm), node.register(0, "prefetchers")], [["absent", "absent", "ok"], 0x20]);
      }
    });
  });
});
