// What each mode of --side-effects lets a later run do, and what the results say when the sandbox ends one.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type Server } from "node:net";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { projectWithGroups } from "../../support/counters";
import {
  cli,
  compile,
  readRun,
  regionNamed,
  repository,
  runCli,
  scratchFolder,
  writeTree,
} from "../../support/programs";
import { twoCpus } from "../../support/samples/where";

const source = "test/programs/calls_server.c";
const counted = (value: number) => ({ value, unit: "FLOP", source: "counted" });
const flopsOf = (run: Run, region: string) => regionNamed(run, region).metrics.flops;
const appended = (cwd: string) => readFileSync(path.join(cwd, "runs"), "utf8");
const findings = (run: Run, code: string) =>
  run.findings.filter((each) => each.code === code).map(({ message }) => message);

describe("a program that calls a server", () => {
  let server: Server;
  let socket: string;
  let calls: number;

  beforeEach(async () => {
    [socket, calls] = [path.join(scratchFolder(), "server"), 0];
    server = createServer((connection) => {
      calls++;
      connection.destroy();
    });
    await once(server.listen(socket), "listening");
  });
  afterEach(() => void server.close());

  it("is stopped there by default, keeps the counts until then, and names the option", async () => {
    const { run, status, cwd } = await runCli([compile(source), socket]);
    assert.deepEqual([status, run.counting, calls, appended(cwd)], [0, "stopped", 1, "x"]);
    assert.deepEqual(flopsOf(run, "before"), counted(100));
    const after = flopsOf(run, "after");
    assert.ok(after?.value === null && after.reason.includes(socket), JSON.stringify(after));
    assert.match(after.remedy ?? "", /--side-effects/);
  });

  it("reaches it with external, while its files stay private", async () => {
    const { run, cwd } = await runCli(["--side-effects", "external", compile(source), socket]);
    assert.deepEqual([flopsOf(run, "after"), calls, appended(cwd)], [counted(100), 2, "x"]);
  });

  it("has all its effects twice with all, which the settings can ask for too", async () => {
    const cwd = writeTree(scratchFolder(), { "ridgeline.json": '{ "sideEffects": "all" }' });
    const { run } = await runCli([compile(source), socket], { cwd });
    assert.deepEqual([flopsOf(run, "after"), calls, appended(cwd)], [counted(100), 2, "xx"]);
  });

  it("leaves a second group unmeasured, with that reason", async () => {
    const words = ["-g", "FAULTS", "-g", "MINOR", "--counting", "off", compile(source), socket];
    const { run, cwd } = await runCli(words, { cwd: projectWithGroups() });
    assert.deepEqual(
      [run.groups?.map(({ method }) => method), calls, appended(cwd)],
      [["first-run", "not-measured"], 1, "x"],
    );
    const [message] = findings(run, "group-not-measured");
    assert.ok(message.includes(socket), message);
    assert.match(message, /--multiplex.*--side-effects/);
  });

  it("from one rank stops the whole job, and all ranks give that reason", async function () {
    await twoCpus(this);
    const program = compile(source, { compiler: "mpicc.mpich", flags: ["-DWITH_MPI"] });
    const { status, stderr, cwd } = await cli([
      "mpirun",
      "-o",
      "job.json",
      "-mpi",
      "mpich",
      "-np",
      "2",
      program,
      socket,
    ]);
    const run = readRun(path.join(cwd, "job.json"));
    assert.deepEqual([status, run.counting, calls, appended(cwd)], [0, "stopped", 1, "xx"], stderr);
    assert.deepEqual(flopsOf(run, "before"), counted(200));
    const [message, ...others] = findings(run, "counting-stopped");
    assert.ok(message.includes(socket) && !message.startsWith("Rank") && others.length === 0, message);
  });
});

describe("the runs after the first", () => {
  const program = () => compile("test/programs/two_passes.c");

  it("for groups find the files as the first did, even with counting off", async () => {
    const words = ["-g", "FAULTS", "-g", "MINOR", "-g", "BUSY", "--counting", "off"];
    const script = 'test ! -e runs && exec "$0" 1';
    const { run, cwd } = await runCli([...words, "sh", "-c", script, program()], { cwd: projectWithGroups() });
    assert.deepEqual([run.groups?.map(({ method }) => method), appended(cwd)], [["first-run", "rerun", "rerun"], "x"]);
  });

  it("count a program with markers that starts a static helper, and contain the helper", async () => {
    const flags = ["-static", `-I${path.join(repository, "native/include")}`];
    const helper = compile("test/programs/two_passes.c", { flags, probe: false });
    const { run, cwd } = await runCli(["sh", "-c", '"$0" 1; exec "$1" 2', helper, program()]);
    assert.deepEqual([flopsOf(run, "step")?.value, appended(cwd)], [200, "xx"]);
  });

  it("replay the last repeat, whose counts are estimates if the median repeat did less", async () => {
    // Only the third run finds two bytes in the file. It does far more work, in as many calls of the region.
    const script = 'n=1000; test "$(cat runs)" != xx || n=4000000; printf x >>runs; exec "$0" $n 100';
    const words = ["--repeat", "3", "--counting", "flops", "sh", "-c", script, compile("examples/triad.c")];
    const { run, cwd } = await runCli(words);
    const flops = flopsOf(run, "triad");
    assert.deepEqual([appended(cwd), flops?.value, flops?.source], ["xxx", 8e8, "estimated"]);
    assert.match(findings(run, "passes-differ").join(), /last repeat/);
  });
});
