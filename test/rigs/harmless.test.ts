// The suite of test/slow/harmless.test.ts, for users with fewer rights and for second runs that end badly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import fc from "fast-check";
import { effects, refuse, scenarios, World } from "../support/effects";
import { eventually } from "../support/eventually";
import { assertCounted, harmlessSuite, measure, nativeOutcome, start, type User } from "../support/harmless-suite";
import { readRun, regionNamed, repository, runCli, scratchFolder } from "../support/programs";
import { canBecomeStranger, strangersFolder } from "./support/stranger";

let installation: string | undefined;

function install(): string {
  const folder = strangersFolder();
  cpSync(path.join(repository, "dist"), path.join(folder, "dist"), { recursive: true, verbatimSymlinks: true });
  return path.join(folder, "dist/ridgeline.js");
}

const nobody: User = {
  prefix: () => ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "env", "PATH=/usr/bin:/bin"],
  adopt: (folder) => {
    // Test programs lie in the folders beside it.
    for (const name of readdirSync(path.dirname(folder))) chmodSync(path.join(path.dirname(folder), name), 0o755);
    execFileSync("chown", ["-R", "65534:65534", folder]);
  },
  ridgeline: () => [process.execPath, (installation ??= install())],
};

describe("a second run of an ordinary user in a default container", () => {
  const user = { ...nobody, prefix: () => [refuse(), "docker", ...nobody.prefix()] };
  before(function () {
    if (!canBecomeStranger) this.skip();
    nobody.ridgeline?.();
  });

  harmlessSuite(user);

  it("meets the permissions that the first run met, and leaves no scratch that it locked", async () => {
    const script =
      'echo x > /etc/new || echo x >> /etc/passwd || rm -f /etc/passwd || "$0" given 5; mkdir -p a/b; chmod 0 a';
    const world = new World({ argv: () => ["sh", "-c", script, effects()] }, user.prefix(), user.adopt);
    assertCounted((await measure(world, user)).run, 5);
  });
});

describe("a second run that is ended at a random moment", () => {
  const user: User = { prefix: () => [] };
  const names = Object.keys(scenarios);
  const moments = fc.sample(fc.tuple(fc.nat(120), fc.nat(120)), { seed: 1, numRuns: names.length });

  for (const [index, name] of names.entries()) {
    it(`leaves the world of one run after Ctrl-C, and after Ridgeline is killed: ${name}`, async () => {
      const native = nativeOutcome(scenarios[name], user);
      for (const [turn, signal] of (["SIGINT", "SIGKILL"] as const).entries()) {
        const world = new World(scenarios[name]);
        const { child, done, result, TMPDIR } = start(world, user);
        // The times are written just before the second run starts.
        while (!existsSync(result) && child.exitCode === null) await delay(2);
        await delay(moments[index][turn] * (scenarios[name].mpi ? 10 : 1));
        child.kill(signal);
        await done;
        await eventually(() => assert.deepEqual(readdirSync(TMPDIR), []));
        assert.deepEqual(world.takeState(), native.state, signal);
        assert.equal(regionNamed(readRun(result), "work").metrics.time?.source, "measured");
      }
    });
  }

  for (const [victim, which] of [
    ["launcher", "--oldest"],
    ["tracer", "--newest"],
  ]) {
    it(`leaves the world of one run after its ${victim} is killed`, async () => {
      const slowOutput = { argv: () => [effects(), "output", "slowly"] };
      const world = new World(slowOutput);
      const { done, TMPDIR } = start(world, user);
      const isWriting = () =>
        readdirSync(TMPDIR, { recursive: true }).some((file) => String(file).endsWith("results/steps"));
      await eventually(() => assert.ok(isWriting()));
      execFileSync("pkill", ["-KILL", which, "-f", `ridgeline-launch ${TMPDIR}/`]);
      await done;
      assert.deepEqual([world.takeState(), readdirSync(TMPDIR)], [nativeOutcome(slowOutput, user).state, []]);
    });
  }
});

describe("a second run that writes much", () => {
  it("is stopped before it fills the scratch space", async function () {
    if (!canBecomeStranger) this.skip();
    const TMPDIR = path.join(scratchFolder(), "small");
    mkdirSync(TMPDIR);
    const prefix = ["unshare", "--mount", "sh", "-ec", 'mount -t tmpfs -o size=64m small "$TMPDIR"; exec "$@"', "sh"];
    const script = '"$0" given 5; head -c 40M /dev/zero > large; sleep 1; "$0" given 5';
    const { run } = await runCli(["sh", "-c", script, effects()], { prefix, env: { TMPDIR } });
    assert.match(
      run.findings.find(({ code }) => code === "counting-stopped")?.message ?? "",
      /limit of 3\d MiB.*TMPDIR/,
    );
  });
});
