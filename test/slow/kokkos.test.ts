import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { compile, regionNamed, runCli, scratchFolder, valueOf, writeTree } from "../support/programs";
import { siteOf } from "../support/source-lines";

const source = "test/programs/annotations/kokkos.cpp";
const flags = ["-std=c++17", "-isystem", "/usr/include/trilinos", "-ltrilinos_kokkoscore"];
const program = () => compile(source, { probe: false, flags });

describe("a Kokkos program", function () {
  this.timeout(300_000);

  it("shows its kernels and regions by name, at their lines, and prints what it always does", async () => {
    const native = spawnSync(program(), { encoding: "utf8" });
    const { run, stdout, stderr } = await runCli(["--counting", "flops", program()]);
    assert.ok(stdout.startsWith(native.stdout), stdout);
    assert.doesNotMatch(stderr, /kokkosp|deprecated/i);
    const summaryOf = (name: string) => {
      const { kind, parent, calls, sites } = regionNamed(run, name);
      return [kind, parent, calls, sites.map(({ file, line }) => `${path.basename(file)}:${line}`)];
    };
    const at = (name: string) => [`kokkos.cpp:${siteOf(source, `// ${name}`).line}`];
    assert.deepEqual(summaryOf("solve"), ["annotation", "program", 1, at("solve")]);
    assert.deepEqual(summaryOf("axpy"), ["annotation", "annotation:solve", 10, at("axpy")]);
    assert.deepEqual(summaryOf("dot"), ["annotation", "annotation:solve", 10, at("dot")]);
    assert.equal(regionNamed(run, "prefix").calls, 1);
    assert.equal(valueOf(regionNamed(run, "axpy"), "flops"), 2_000_000);
  });

  it("keeps a tool that its command line names", async () => {
    const folder = writeTree(scratchFolder(), {
      "tool.c":
        '#include <stdio.h>\nvoid kokkosp_push_profile_region(const char* name) { printf("own tool: %s\\n", name); }',
    });
    const tool = compile(`${folder}/tool.c`, { probe: false, flags: ["-shared", "-fPIC"] });
    const { run, stdout, status } = await runCli(["--counting", "off", program(), `--kokkos-tools-library=${tool}`]);
    assert.equal(status, 0);
    assert.match(stdout, /^own tool: solve/);
    assert.deepEqual(
      run.regions.map(({ id }) => id),
      ["program"],
    );
  });
});
