// The slower cases of energy, clocks and prefetchers, on mock nodes.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, copyFileSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import type { PowerSweep } from "../../server/model/node/power";
import { clockworkPmus, groupValue } from "../support/counters";
import { eventually } from "../support/eventually";
import { MockNode } from "../support/samples/mock-node";
import { assertNear } from "../support/near";
import { cli, cliPath, compile, regionNamed, repository, runCli, scratchFolder, writeTree } from "../support/programs";

const helper = path.join(repository, "dist/native/bin/ridgeline-settings");
const meters = () => compile("test/programs/power/meters.c");
const oneSocket = { packages: [[0, 1]] };

/** The files stay this user's own, so their modes decide. */
function asUser(node: MockNode): string[] {
  chmodSync(path.join(node.root, "run"), 0o555);
  for (const cpu of [0, 1]) chmodSync(node.deviceOf(cpu), 0);
  return [...node.entry, "unshare", "--map-user=1000", "--map-group=1000"];
}

describe("on mock nodes", function () {
  this.timeout(120_000);
  before(function () {
    if (!MockNode.canBeEntered()) this.skip();
  });

  it("shows TDP, limits, temperatures, clocks and governors", async () => {
    const prefix = new MockNode({ packages: [[0], [1]], driver: "acpi-cpufreq" }).entry;
    const { stdout } = await cli(["power", "-i", "-f"], { prefix });
    assert.match(stdout, /package-0 +150 W +100 J +long_term 140 W over 999 ms, short_term 180 W over 2.44 ms/);
    assert.match(stdout, /Meters: energy-package, energy-dram\.[^]*Package id 1 +113 °F/);
    const listed = await cli(["frequency", "-l", "-m"], { prefix });
    assert.equal(listed.stdout, "1 1.796 2.4 2.401 GHz\nperformance powersave\n");
  });

  it("measures an interval, and gives no 0 for a meter that stands still", async () => {
    const prefix = new MockNode({ packages: [[0], [1]] }).entry;
    const { stdout } = await cli(["power", "-c", "1", "-s", "200ms"], { prefix });
    assert.match(stdout, /interval: \d+ ms[^]*Package +1 +n\/a +n\/a +unavailable[^]*did not advance/);
    assert.doesNotMatch(stdout, /Package +(0|all)/);
    const { run } = await runCli(["-g", "ENERGY", "true"], { prefix });
    assert.throws(() => groupValue(run.regions[0], "ENERGY", "Package power"), /did not advance/);
    assert.match((await cli(["power", "-c", "2"], { prefix })).stderr, /no CPU on socket 2/);
  });

  it("gives back the whole range together with turbo", async () => {
    const node = new MockNode(oneSocket);
    node.write({ "intel_pstate/no_turbo": "1", "cpufreq/policy1/scaling_max_freq": "2000000" });
    const { stderr } = await cli(["frequency", "--reset", "-t", "on"], { prefix: node.entry });
    assert.deepEqual([node.read("intel_pstate/no_turbo"), node.range(1)], ["0", "1000000 3700000"], stderr);
  });

  it("prefers perf's meter, and takes powercap's where perf is denied", async () => {
    const node = new MockNode({ packages: [[0], [1]] });
    writeTree(path.join(node.sysfs, "bus/event_source/devices"), clockworkPmus([0, 1]));
    const args = ["-g", "ENERGY", meters(), "wraps"];
    const denied = compile("test/programs/probe/without_perf.c", { probe: false });
    const { run } = await runCli(args, { prefix: [...node.entry, denied] });
    assertNear(groupValue(regionNamed(run, "long"), "ENERGY", "Package energy"), 275, 1e-6);
    const { stdout } = await cli(["events", "energy-package"], { prefix: node.entry });
    assert.match(stdout, /\bpower\b/);
    assert.doesNotMatch(stdout, /powercap/);
  });

  it("sweeps clocks and cores, finds the program's model again, and restores the node", async () => {
    const node = new MockNode(oneSocket);
    const [before, file] = [node.snapshot(), path.join(scratchFolder(), "sweep.svg")];
    const args = ["power", "--sweep", "--repeat", "3", "--json", "-o", file, meters(), "model"];
    const { stdout, stderr } = await cli(args, { prefix: node.entry });
    assert.ok(stdout, stderr);
    const { points, model, best }: PowerSweep = JSON.parse(stdout);
    assert.deepEqual([...new Set(points.map(({ hertz }) => hertz))], [1e9, 1.4e9, 1.7e9, 2.1e9, 2.4e9]);
    assert.ok("baseline" in model);
    assertNear(model.baseline.value ?? 0, 40, 0.1);
    assertNear(model.bestHertz?.value ?? 0, 2e9, 0.15);
    assert.deepEqual([points[best.energy].cores, points[best.energy].packagePower.source], [2, "measured"]);
    assert.match(readFileSync(file, "utf8"), /least energy[^<]*: 2 cores at/);
    assert.deepEqual(node.snapshot(), before);
  });

  it("warns when a busy CPU's clock varied, and only then", async () => {
    const findings = async (mode: string) => {
      const { run } = await runCli(["-C", "0", "-g", "TIME", meters(), mode], {
        prefix: new MockNode(oneSocket).entry,
      });
      assert.equal(run.clock?.[0].highHertz, 3e9);
      return run.findings.flatMap(({ code, message }) => (code === "clock-varied" ? message : [])).join();
    };
    assert.match(await findings("wobble"), /CPU 0 varied from 2.00 GHz to 3.00 GHz/);
    assert.equal(await findings("steady"), "");
  });

  it("tells a user without permission what to ask for, and sweeps only the cores for them", async () => {
    const node = new MockNode(oneSocket);
    const [before, prefix] = [node.snapshot(), asUser(node)];
    assert.match((await cli(["frequency"], { prefix })).stdout, /0-1 +intel_pstate/);
    for (const args of [["frequency", "-f", "2"], ["prefetch"], ["run", "--turbo", "off", "true"]])
      assert.match((await cli(args, { prefix })).stderr, /Only root may[^]*Permission denied[^]*through sudo/);
    const swept = await cli(["power", "--sweep", meters(), "model"], { prefix });
    assert.match(swept.stderr, /Only the cores are swept/);
    assert.match(swept.stdout, /as it was +2 /);
    for (const zone of ["0", "0:0"]) chmodSync(path.join(node.sysfs, `class/powercap/intel-rapl:${zone}/energy_uj`), 0);
    assert.match((await cli(["power"], { prefix })).stderr, /powercap cannot be read: Permission denied/);
    for (const cpu of [0, 1]) chmodSync(node.deviceOf(cpu), 0o600);
    assert.deepEqual(node.snapshot(), before);
  });

  it("goes through sudo to the installed helper, and passes on sudo's refusal", async () => {
    const node = new MockNode(oneSocket);
    copyFileSync(helper, path.join(node.root, "usr/local/sbin/ridgeline-settings"));
    const withSudo = (script: string) => {
      const folder = writeTree(scratchFolder(), { sudo: `#!/bin/sh\n${script}` });
      chmodSync(path.join(folder, "sudo"), 0o755);
      return { prefix: asUser(node), env: { PATH: `${folder}:${process.env.PATH}` } };
    };
    const refused = await cli(["frequency", "-f", "2"], withSudo("echo 'sudo: a password is required' >&2; exit 1"));
    assert.match(refused.stderr, /a password is required[^]*grant/);
    const granted = '[ "$*" = "-n /usr/local/sbin/ridgeline-settings" ] && exec unshare --map-root-user "$2"';
    const { stderr } = await cli(["frequency", "-f", "2"], withSudo(granted));
    assert.equal(node.range(1), "2000000 2000000", stderr);
  });

  async function holding(node: MockNode, requests: string[]) {
    const [program, ...args] = node.entry;
    const child = spawn(program, [...args, helper]);
    for (const request of requests) {
      child.stdin.write(`${request}\n`);
      assert.equal(String((await once(child.stdout, "data"))[0]), "ok\n");
    }
    return child;
  }

  it("restores at SIGTERM; and after SIGKILL, the next helper does", async () => {
    const node = new MockNode(oneSocket);
    const before = node.snapshot();
    for (const signal of ["SIGTERM", "SIGKILL"] as const) {
      const child = await holding(node, [
        "range policy0 2000000 2000000",
        "range policy0 1500000 1500000",
        "prefetchers 1 15",
      ]);
      child.kill(signal);
      await once(child, "exit");
      assert.equal(node.range(0), signal === "SIGKILL" ? "1500000 1500000" : "1000000 3700000");
    }
    await cli(["frequency", "--restore"], { prefix: node.entry });
    assert.deepEqual(node.snapshot(), before);
  });

  it("restores a register that SMT siblings share, and the limits that cpufreq's turbo switch overwrote", async () => {
    const node = new MockNode({ ...oneSocket, driver: "acpi-cpufreq" });
    rmSync(path.dirname(node.deviceOf(1)), { recursive: true });
    symlinkSync("0", path.dirname(node.deviceOf(1)));
    const before = node.snapshot();
    const child = await holding(node, ["prefetchers 0 3", "prefetchers 1 3", "turbo all 0"]);
    assert.deepEqual([node.read("cpufreq/boost"), node.register(0, "prefetchers")], ["0", 0x23]);
    node.write({ "cpufreq/policy1/scaling_max_freq": "2400000" });
    child.stdin.end();
    await once(child, "exit");
    assert.deepEqual(node.snapshot(), before);
  });

  it("sets a host's clock for a run, and restores it after the host's server is killed", async () => {
    const node = new MockNode(oneSocket);
    const before = node.snapshot();
    const settings = { hosts: { far: { launcher: node.entry, ridgeline: cliPath } }, frequency: 1.5, roofs: "off" };
    const cwd = writeTree(scratchFolder(), { "ridgeline.json": JSON.stringify(settings) });
    // The program's parent is the launcher, and the launcher's is the server.
    const script = `cat /sys/devices/system/cpu/cpufreq/policy1/scaling_min_freq >seen; kill -9 $(cut -d' ' -f4 /proc/$PPID/stat)`;
    const { status, stderr } = await cli(["run", "--host", "far", "-g", "TIME", "sh", "-c", script], { cwd });
    assert.deepEqual([status, readFileSync(path.join(cwd, "seen"), "utf8")], [1, "1500000\n"], stderr);
    await eventually(() => assert.deepEqual(node.snapshot(), before), 10);
  });
});
