import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { cli, compile, runCli, scratchFolder } from "../support/programs";
import { smallCallTree } from "../support/samples/call-tree";

const pprof = (...words: string[]) =>
  execFileSync("go", ["tool", "pprof", ...words], { encoding: "utf8", stdio: "pipe" });

describe("go tool pprof", function () {
  // Go builds the tool when it is first used.
  this.timeout(600_000);

  it("reads a stored run's times, lines and inlined functions", async () => {
    const cwd = scratchFolder();
    const { run } = await runCli(["--counting", "off", "true"]);
    writeFileSync(path.join(cwd, "run.json"), JSON.stringify({ ...run, callTree: smallCallTree }));
    await cli(["report", "run.json", "-o", "run.pprof"], { cwd });
    const top = (...options: string[]) => pprof("-top", "-unit=ms", ...options, path.join(cwd, "run.pprof"));
    assert.match(top(), /^File: solver\n[^]*Type: cpu\n[^]* of 6600ms total/);
    assert.match(top("-lines"), /^ +6000ms .* stencil<double> \/project\/stencil\.hpp:5 \(inline\)$/m);
    assert.match(top("-lines"), /^ +500ms .* 6500ms .* sweep \/project\/solver\.cpp:12$/m);
    assert.match(top("-sample_index=kernel"), /^ +300ms +100% .* sweep$/m);
    assert.match(top("-sample_index=wait"), /^ +2000ms +100% .* MPI_Wait$/m);
  });

  it("reads the profile of a fresh run", async () => {
    const program = compile("test/programs/annotations/ranges.c", { flags: ["-pthread", "-ldl"] });
    const { cwd } = await cli(["run", "--counting", "off", "--roofs", "off", "-o", "run.pprof", program, "hot"]);
    assert.match(pprof("-top", "-lines", path.join(cwd, "run.pprof")), / add \S*ranges\.c:\d+/);
  });
});
