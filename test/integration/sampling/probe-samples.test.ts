// What the probe samples from inside a program. The programs spend 80 ms at the end of each path.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { total } from "../../../server/metrics/arithmetic";
import { ending, pathsOf, profileOf } from "../../support/call-paths";
import { record } from "../../support/local-runs";
import { withoutPerf } from "../../support/perf-access";
import { compile } from "../../support/programs";

const distinct = <Value>(values: Value[]) => [...new Set(values)].sort();

for (const [setting, prefix] of Object.entries({
  "as the machine allows": () => [],
  "with perf_event_open refused": () => withoutPerf().prefix,
})) {
  describe(`sampling ${setting}`, () => {
    const sample = (...argv: string[]) =>
      record([...prefix(), ...argv], { pass: { kind: "timed", events: [], sampleLines: true } });
    // Lazy binding would need more than a coroutine's tiny stack.
    const flags = ["-fomit-frame-pointer", "-fopenmp", "-pthread", "-Wl,-z,now"];
    const program = () => compile("test/programs/sampling/paths.c", { flags });

    it("finds whole paths through libc, deep recursion and libraries that come and go, also on a tiny stack", async () => {
      const plugins = ["inFirstPlugin", "inOtherPlugin"].map((name) =>
        compile("test/programs/sampling/plugin.c", { flags: ["-shared", "-fPIC", `-DNAME=${name}`], probe: false }),
      );
      const run = await sample(program(), "calls", ...plugins);
      assert.equal(run.exit.code, 0);
      const paths = pathsOf(run);
      ending(paths, "_start .* main first leaf");
      ending(paths, "main sorting .+ compare leaf");
      ending(paths, "main( recurse){3,8} leaf");
      ending(paths, "main loading enter inFirstPlugin");
      ending(paths, "main loading enter inOtherPlugin");
      ending(paths, "inCoroutine leaf");
      assert.doesNotMatch(paths.map(({ calls }) => calls).join("\n"), /PROBE /);

      const { lines, functions, samplePeriod } = profileOf(run);
      const samples = total([...lines, ...functions].map(({ own }) => own.samples ?? 0));
      const user = total(paths.map((path) => path.user));
      const kernel = total(paths.map((path) => path.kernel));
      assert.ok(Math.abs(samples - (user + kernel) / samplePeriod) <= 0.501);
      assert.ok(Math.abs(Math.log2(user / 0.48)) < 1, `${user} s`);
    });

    it("follows a fork and an exec, and outlasts closed descriptors and a kill", async () => {
      const run = await sample(program(), "processes");
      assert.equal(run.exit.signal, "SIGKILL");
      const paths = pathsOf(run);
      const [parent, child, replaced, last] = ["first", "inChild", "afterExec", "last"].map((name) =>
        distinct(ending(paths, `main ${name} leaf`).map(({ pid }) => pid)),
      );
      assert.deepEqual([last, replaced], [parent, child]);
      assert.notDeepEqual(parent, child);
      assert.ok(total(ending(paths, "last leaf").map(({ user }) => user)) > 0.08);
    });

    it("samples a thread that blocks all signals, and goes on when glibc starts and cancels threads", async () => {
      const paths = pathsOf(await sample(program(), "threads"));
      const threads = ["first", "blocksAll", "last"].map((name) => ending(paths, `${name} leaf`)[0]?.thread);
      assert.deepEqual(threads, [0, 1, 0]);
    });

    it("knows the marker of each sample, also of an OpenMP worker under serial code's", async () => {
      const paths = pathsOf(await sample(program(), "marked"));
      const inTeam = ending(paths, "inTeam leaf");
      const found = distinct(inTeam.map(({ thread, region }) => `${thread} ${region}`));
      assert.deepEqual(found, ["0 inner", "0 outer", "1 inner", "1 outer"]);
      assert.deepEqual(distinct(ending(paths, "last leaf").map(({ region }) => region)), [undefined]);
    });

    it("gives page faults to the code that caused them, as kernel time", async () => {
      const paths = pathsOf(await sample(program(), "faults"));
      const kernelIn = (pattern: RegExp) =>
        total(paths.filter(({ calls }) => pattern.test(calls)).map(({ kernel }) => kernel));
      assert.ok(kernelIn(/main touching$/) > kernelIn(/main leaf$/), JSON.stringify(paths));
    });

    it("changes nothing for a program that sleeps, polls, and has its own signals, masks and stacks", async () => {
      const undisturbed = compile("test/programs/sampling/undisturbed.c", { flags, probe: false });
      const run = await sample(undisturbed);
      assert.deepEqual([run.exit.code, run.output], [0, execFileSync(undisturbed, { encoding: "utf8" })]);
      assert.match(run.output, /disturbed calls 0\nSIGPROF 1, SIGALRM 1, SIGURG 1\npending 0.*\nearly returns 0/);
      ending(pathsOf(run), "allBlocked");
    });
  });
}
