import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { runCli, scratchFolder } from "../support/programs";
import { assertKernelCounted, runtimeSource } from "../support/samples/runtimes";

function build([compiler, ...options]: string[], ...sources: string[]): string {
  const program = path.join(scratchFolder(), "kernel");
  execFileSync(compiler, [...options, "-o", program, ...sources.map(runtimeSource)]);
  return program;
}

describe("a kernel in a language runtime", function () {
  this.timeout(300_000);

  it("is counted in Rust", () => assertKernelCounted([build(["rustc", "-O"], "kernel.rs")]));

  it("is counted in Node.js, with a worker thread", () =>
    assertKernelCounted([process.execPath, runtimeSource("kernel.cjs")]));

  it("is counted in a JVM, with threads and garbage collection", async () => {
    const classes = scratchFolder();
    execFileSync("javac", ["-d", classes, runtimeSource("Kernel.java")]);
    await assertKernelCounted(["java", "-Xmx64m", "-cp", classes, "Kernel"]);
  });

  // Debian's NumPy belongs to Debian's Python, which need not be the first on PATH.
  it("is counted in a pool of forked Python processes", () =>
    assertKernelCounted(["/usr/bin/python3", runtimeSource("kernel.py"), "fork"]));

  it("is counted in a pool of spawned Python processes, whose resource tracker outlives it", () =>
    assertKernelCounted(["/usr/bin/python3", runtimeSource("kernel.py"), "spawn"]));

  it("is counted in the regions of a pool of spawned Python processes", () =>
    assertKernelCounted(["/usr/bin/python3", runtimeSource("kernel.py"), "spawn", "marked"]));

  it("is counted in Go, with cgo", () => assertKernelCounted([build(["go", "build"], "kernel.go", "with_cgo.go")]));

  it("is counted in a position-independent Go program", () =>
    assertKernelCounted([build(["go", "build", "-buildmode=pie"], "kernel.go")]));

  it("is not run again in a static Go program, and says why", async () => {
    const { run } = await runCli([build(["go", "build"], "kernel.go")]);
    const flops = run.regions[0]?.metrics.flops;
    assert.equal(run.counting, "skipped");
    assert.match(flops?.value === null ? flops.reason : "", /statically linked/);
  });
});
