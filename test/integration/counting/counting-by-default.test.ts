// When the runs that nobody asked for happen, how long they may take, and what is said of those that were asked for.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, utimesSync } from "node:fs";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { LanguageClient } from "../../support/language-client";
import { cli, compile, regionNamed, runCli, scratchFolder, valueOf, writeTree } from "../../support/programs";
import { batchJob, logged } from "../../support/reruns";

const program = () => compile("test/programs/two_passes.c");
const flopsOf = (run: Run) => regionNamed(run, "step").metrics.flops;
const counted = (value: number) => ({ value, unit: "FLOP", source: "counted" });

function whyNoFlops(run: Run): string {
  const flops = flopsOf(run);
  assert.ok(flops?.value === null);
  return `${flops.reason} ${flops.remedy ?? ""}`;
}

describe("in a batch job", () => {
  it("the program is counted, within a share of its time that is stated", async () => {
    const { run, stderr } = await runCli([program(), "2"], { env: batchJob() });
    assert.deepEqual(flopsOf(run), counted(200));
    assert.match(stderr, /10% of the first run's time, and at least 30 s: here 30.0 s/);
  });

  it("the counting pass is stopped before the job's end, even if it was asked for", async () => {
    const words = ["--counting", "flops", program(), "5", "hang"];
    const { run, stderr } = await runCli(words, { env: batchJob(30 + 12) });
    assert.deepEqual([run.counting, flopsOf(run)?.value, flopsOf(run)?.source], ["stopped", 500, "estimated"]);
    assert.match(stderr, /30 s before the batch job's time limit/);
    assert.match(run.findings.find(({ code }) => code === "counting-stopped")?.message ?? "", /a longer time limit/);
  });

  it("nothing more is started when the job is about to end", async () => {
    const { run, cwd } = await runCli([program(), "1"], { env: batchJob(20) });
    assert.deepEqual([run.counting, logged(cwd)], ["skipped", ""]);
    assert.match(whyNoFlops(run), /about to end.*longer time limit/);
  });

  it("of Torque, the end follows from the job's length and the age of its node file", async () => {
    const PBS_NODEFILE = path.join(writeTree(scratchFolder(), { nodes: "localhost" }), "nodes");
    const env = { PBS_JOBID: "7", PBS_WALLTIME: "3600", PBS_NODEFILE };
    assert.equal((await runCli([program(), "1"], { env })).run.counting, "done");
    utimesSync(PBS_NODEFILE, 0, Date.now() / 1000 - 3590);
    assert.match(whyNoFlops((await runCli([program(), "1"], { env })).run), /about to end/);
  });
});

describe("a program with a long set-up", () => {
  it("gets more time for counting, and is told so", async () => {
    const { run, stderr } = await runCli(["sh", "-c", 'sleep 1.2; exec "$0" 3', program()]);
    assert.equal(valueOf(regionNamed(run, "step"), "flops"), 300);
    const [, setUp, more] = /set-up took ([\d.]+) s, so counting gets ([\d.]+) s more/.exec(stderr) ?? [];
    assert.ok(Number(setUp) >= 1.2 && Number(more) > Number(setUp), stderr);
  });
});

describe("runs that were asked for", () => {
  const announcement = (runs: number) => new RegExp(`runs ${runs} times, each with its usual effects`);

  it("are announced before the first repeat, and each has its effects", async () => {
    const script = "echo started >&2; printf x >>runs";
    const { stderr, cwd } = await runCli(["--repeat", "3", "--counting", "off", "sh", "-c", script]);
    assert.match(stderr.slice(0, stderr.indexOf("started")), announcement(3));
    assert.equal(readFileSync(path.join(cwd, "runs"), "utf8"), "xxx");
  });

  it("are announced before a scaling study", async () => {
    const words = ["--counting", "off", "--repeat", "2", "-p", "n=1..3", "sh", "-c", "printf {n} >>runs"];
    const { stderr, cwd } = await cli(["scale", ...words]);
    assert.match(stderr.split("\n")[0], announcement(6));
    assert.equal(readFileSync(path.join(cwd, "runs"), "utf8"), "112233");
  });

  it("are announced in the editor", async () => {
    const client = await LanguageClient.start();
    try {
      const uri = await client.open("a.c", "int main(void) { return 0; }\n");
      client.save("ridgeline.json", '{ "repeat": 2, "counting": "off" }');
      await client.run(uri);
      assert.match(client.log, announcement(2));
      await client.ask("ridgeline/scale", { uri, kind: "parameter", text: "n=1,2" });
      assert.match(client.messages.join("\n"), announcement(4));
    } finally {
      await client.stop();
    }
  });

  it("are not counted after a repeat that failed, since only the last can be replayed", async () => {
    const script = '"$0" 1; test "$(cat runs)" = x';
    const { run } = await runCli(["--repeat", "3", "sh", "-c", script, program()]);
    assert.deepEqual([run.exit.code, run.counting], [0, "skipped"]);
    assert.match(whyNoFlops(run), /last repeat.*status 1/);
  });
});

describe("the record of the first run", () => {
  it("is removed, from TMPDIR and from the project", async () => {
    const TMPDIR = scratchFolder();
    const { run, cwd } = await runCli(["--repeat", "2", program(), "1"], { env: { TMPDIR } });
    assert.equal(run.counting, "done");
    assert.deepEqual(
      [readdirSync(TMPDIR), readdirSync(path.join(cwd, ".ridgeline")).sort()],
      [[], [".gitignore", "runs"]],
    );
  });

  it("needs no place in the project", async () => {
    const cwd = writeTree(scratchFolder(), { ".ridgeline": "A file is in the folder's way." });
    assert.deepEqual(flopsOf((await runCli([program(), "1"], { cwd })).run), counted(100));
  });
});

describe("the confirmation of the counts", () => {
  /** The runs after the first, each of which prints a line. */
  async function laterRuns(options: string[], threads: string): Promise<number> {
    const triad = compile("examples/triad.c", { flags: ["-fopenmp"] });
    const words = [...options, "--roofs", "off", "sh", "-c", 'echo started; exec "$0" 100000 5', triad];
    const { run, cwd } = await runCli(words, { env: { OMP_NUM_THREADS: threads } });
    assert.deepEqual(regionNamed(run, "triad").metrics.flops, counted(1e6));
    return logged(cwd).match(/^started$/gm)?.length ?? 0;
  }

  it("is one more run of a program with threads", async () => assert.equal(await laterRuns([], "2"), 2));
  it("is left out for a serial program", async () => assert.equal(await laterRuns([], "1"), 1));
  for (const mode of ["external", "all"]) {
    it(`is left out with --side-effects ${mode}`, async () =>
      assert.equal(await laterRuns(["--side-effects", mode], "2"), 1));
  }
});
