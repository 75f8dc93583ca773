// The cases that take longer, or need another compiler, are in test/slow/runtimes.test.ts.
import { execFileSync } from "node:child_process";
import { scratchFolder } from "../../support/programs";
import { assertKernelCounted, runtimeSource } from "../../support/samples/runtimes";

describe("a kernel in a language runtime", function () {
  this.timeout(120_000);

  it("is counted in a JVM, with threads and garbage collection", async () => {
    const classes = scratchFolder();
    execFileSync("javac", ["-d", classes, runtimeSource("Kernel.java")]);
    await assertKernelCounted(["java", "-Xmx64m", "-cp", classes, "Kernel"]);
  });

  // Debian's NumPy belongs to Debian's Python, which need not be the first on PATH.
  it("is counted in a pool of forked Python processes", () =>
    assertKernelCounted(["/usr/bin/python3", runtimeSource("kernel.py"), "fork"]));
});
