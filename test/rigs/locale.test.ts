// Ridgeline and the measured program, both under a locale with a decimal comma.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { openMpiEnvironment } from "../support/mpi";
import { cli, compile, readRun, regionNamed, runCli, scratchFolder, valueOf } from "../support/programs";

/** The environment of a real locale with a decimal comma, which need not be installed. */
function germanLocale(): Record<string, string> {
  const [folder, name] = [scratchFolder(), "de_DE.UTF-8"];
  execFileSync("localedef", ["-i", "de_DE", "-f", "UTF-8", path.join(folder, name)]);
  return { LOCPATH: folder, LC_ALL: name, LANG: name, LANGUAGE: "de" };
}

describe("under a decimal comma", function () {
  this.timeout(300_000);
  let env: Record<string, string>;
  before(() => (env = { ...germanLocale(), ...openMpiEnvironment }));
  const program = () => compile("test/programs/localised.c");

  async function printed(...args: string[]): Promise<string> {
    const { status, stdout, stderr } = await cli(args, { env });
    assert.equal(status, 0, stderr);
    return stdout;
  }

  it("run counts and writes what it does elsewhere, and the program keeps its locale", async () => {
    const { run, stdout, cwd } = await runCli([program()], { env });
    assert.match(stdout, /^1,5$/m);
    assert.equal(valueOf(regionNamed(run, "sum"), "flops"), 1e6);
    assert.match(readFileSync(path.join(cwd, "totals.txt"), "utf8"), /^0\t1\t\d+\.\d{9}\t[^,]*sum\n$/);
    for (const format of ["txt", "csv", "xml"]) {
      const written = async (added: Record<string, string>) => {
        const file = path.join(scratchFolder(), `run.${format}`);
        await cli(["report", "-o", file], { cwd, env: added });
        return readFileSync(file, "utf8");
      };
      assert.equal(await written(env), await written({ LC_ALL: "C" }));
    }
  });

  it("a timeline takes and gives decimal points", async () => {
    const csv = await printed("run", "-t", "2.5ms", "-O", "--counting", "off", "--roofs", "off", program());
    // The cells after the scope are five empty ones, the time and the value.
    assert.match(csv, /,timeline,{6}0\.\d+,\d+\.\d+,/);
  });

  it("bench reads a size and its timings", async () => {
    const { metrics } = JSON.parse(await printed("bench", "-t", "copy", "-w", "N:1.5MB:1", "-s", "0.05", "--json"));
    assert.ok(metrics.bandwidth.value > 1e7 && metrics.bandwidth.value < 1e13);
  });

  it("roofs are measured, and llvm-mca is understood", async () => {
    const { memory } = JSON.parse(await printed("roofs", "--threads", "1", "--json"));
    assert.ok(memory.length > 0 && memory.every(({ value }: { value: number }) => value > 1e7 && value < 1e13));
    // A region under 10 ms has no model, and this one takes 40 ms on the fastest CPU.
    const { run } = await runCli([compile("test/programs/ecm_kernels.c"), "16000", "8e8", "norm"], {
      env,
      roofs: true,
    });
    assert.match(regionNamed(run, "norm").ecm?.inCore.note ?? "", /llvm-mca's/);
  });

  it("mpirun gathers its ranks", async () => {
    const file = path.join(scratchFolder(), "job.json");
    await printed("mpirun", "-np", "2", "--counting", "flops", "--roofs", "off", "-o", file, "--", program());
    assert.equal(valueOf(regionNamed(readRun(file), "sum"), "flops"), 2e6);
  });
});
