import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Run } from "../../../server/model/run";
import { assertNear } from "../../support/near";
import { compile, regionNamed, runCli, scratchFolder, valueOf, writeTree } from "../../support/programs";
import { siteOf } from "../../support/source-lines";

const source = "test/programs/annotations/ranges.c";
const program = () => compile(source, { flags: ["-pthread", "-ldl", "-fPIE", "-pie"] });
const timeOnly = ["--counting", "off", "-g", "TIME"];

const annotationsOf = ({ regions }: Run) => regions.filter(({ kind }) => kind === "annotation");
const codesOf = ({ findings }: Run) => findings.map(({ code }) => code);

describe("ranges of NVTX, ITT and ROCTX", () => {
  let run: Run;
  let stdout: string;
  before(async () => {
    ({ run, stdout } = await runCli(["--counting", "flops", program(), "kinds"]));
  });

  it("become regions under the whole program, with their calls and counts", () => {
    assert.deepEqual(
      run.regions.map((region) => [region.id, region.parent, region.calls, valueOf(region, "flops")]),
      [
        ["program", null, 1, 407],
        ["annotation:step", "program", 1, 357],
        ["annotation:Δt→𝛑", "annotation:step", 3, 300],
        ["annotation:registered", "annotation:step", 1, 7],
        ["annotation:threads", "annotation:step", 1, 50],
        ["annotation:worker", "annotation:threads", 1, 50],
        ["annotation:task", "program", 1, 20],
        ["annotation:roctx", "program", 1, 30],
      ],
    );
  });

  it("have measured times, which the whole program's own time leaves out", () => {
    const [whole, ...outermost] = ["whole program", "step", "task", "roctx"].map((name) => regionNamed(run, name));
    const inside = outermost.reduce((sum, region) => sum + valueOf(region, "time"), 0);
    assert.equal(regionNamed(run, "step").metrics.time?.source, "measured");
    assertNear(valueOf(whole, "ownTime") + inside, valueOf(whole, "time"), 1e-6);
  });

  it("stand at the program's call", () => {
    assert.deepEqual(
      regionNamed(run, "step").sites.map(({ line }) => line),
      [siteOf(source, "// step").line],
    );
  });

  it("get none of the findings about markers", () => {
    assert.deepEqual(
      codesOf(run).filter((code) => /overhead|stop|sites|work|close/.test(code)),
      [],
    );
  });

  it("leave the ITT of libraries, and ITT's other calls, turned off", () => {
    assert.equal(stdout.split("\n")[0], "own 1, oneDNN 0, locks 0");
  });
});

describe("annotations", () => {
  it("stay apart from a marker of the same name", async () => {
    const { run } = await runCli([...timeOnly, program(), "marked"]);
    assert.deepEqual(
      run.regions.map(({ id, name, parent, calls }) => [id, name, parent, calls]),
      [
        ["marker:step", "step", null, 1],
        ["annotation:step", "step", "marker:step", 1],
      ],
    );
  });

  it("have the hot loops inside them under them", async () => {
    const { run } = await runCli(["--counting", "off", program(), "hot"], { sampled: true });
    assert.ok(run.regions.some(({ kind, parent }) => kind === "loop" && parent === "annotation:kernel"));
    // The samples of an annotation are those of the whole program too, and count once there.
    const whole = regionNamed(run, "whole program");
    assert.ok(valueOf(whole, "cpuTime") < 1.5 * valueOf(regionNamed(run, "kernel"), "cpuTime"));
  });

  it("share one region once many names differ only in their numbers", async () => {
    const { run } = await runCli([...timeOnly, program(), "numbered"]);
    assert.equal(annotationsOf(run).length, 17);
    assert.deepEqual([regionNamed(run, "step 15").calls, regionNamed(run, "step #").calls], [1, 884]);
  });

  it("are limited in number, with a finding and no error", async () => {
    const { run, status } = await runCli([...timeOnly, program(), "endless"]);
    assert.deepEqual([status, annotationsOf(run).length], [0, 500]);
    assert.ok(codesOf(run).includes("annotations-too-many"));
  });

  it("are left out if they are tiny and come by the million, and the region around them keeps their work", async () => {
    const { run } = await runCli(["--counting", "flops", program(), "tiny"]);
    assert.deepEqual(
      annotationsOf(run).map(({ name }) => name),
      ["outer", "never ended"],
    );
    const outer = regionNamed(run, "outer");
    assert.equal(valueOf(outer, "flops"), 3_000_000);
    assertNear(valueOf(outer, "ownTime"), valueOf(outer, "time"), 1e-6);
    const messageOf = (code: string) => run.findings.find((finding) => finding.code === code)?.message ?? "";
    assert.match(messageOf("annotations-too-short"), /left out the annotation "tiny"/);
    assert.match(messageOf("unclosed-region"), /annotation "never ended" never ended/);
  });

  it("are turned off by an option or a setting, and the program then finds no tool", async () => {
    const cwd = writeTree(scratchFolder(), { "ridgeline.json": '{ "annotations": "off" }' });
    for (const { run, stdout } of [
      await runCli([...timeOnly, "--annotations", "off", program(), "kinds"]),
      await runCli([...timeOnly, program(), "kinds"], { cwd }),
    ]) {
      assert.match(stdout, /^no tool/);
      assert.deepEqual(annotationsOf(run), []);
    }
  });

  it("leave a tool that the user has named in charge", async () => {
    const folder = writeTree(scratchFolder(), {
      "tool.c": '#include <stdio.h>\nint InitializeInjectionNvtx2(void* table) { puts("own tool"); return 0; }',
    });
    const tool = compile(`${folder}/tool.c`, { probe: false, flags: ["-shared", "-fPIC"] });
    const { run, stdout } = await runCli([...timeOnly, program(), "kinds"], { env: { NVTX_INJECTION64_PATH: tool } });
    assert.match(stdout, /^own tool/);
    assert.deepEqual(annotationsOf(run), []);
  });
});

describe("PAPI's high-level calls", () => {
  it("become regions, and return what PAPI itself returns", async () => {
    const papiSource = "test/programs/annotations/papi.c";
    const papi = compile(papiSource, { probe: false, flags: ["-lpapi"] });
    const native = execFileSync(papi, { cwd: scratchFolder(), encoding: "utf8", stdio: "pipe" });
    const { run, stdout } = await runCli([...timeOnly, papi]);
    assert.equal(stdout.slice(0, native.length), native);
    assert.deepEqual(
      annotationsOf(run).map(({ name, calls, sites }) => [name, calls, sites.map(({ line }) => line)]),
      [["sum", 3, [siteOf(papiSource, "// sum").line]]],
    );
  });
});
