import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cli, compile, runCli } from "../../support/programs";

describe("ridgeline report", () => {
  let made: Awaited<ReturnType<typeof runCli>>;
  before(async () => {
    const { cwd } = await cli(["run", "--roofs", "off", "true"]);
    const program = compile("test/programs/lines/loops.c", { flags: ["-O3"], probe: false });
    made = await runCli([program], { cwd, roofs: true });
  });

  it("shows the latest run as `run` did, also from a folder below", async () => {
    const cwd = path.join(made.cwd, "below");
    mkdirSync(cwd);
    const { status, stdout } = await cli(["report"], { cwd });
    assert.equal(status, 0);
    assert.equal(`0\n${stdout}`, made.stdout);
  });

  it("shows the lines that matter with their text, and marks inlined code", async () => {
    const { stdout } = await cli(["report", "--lines"], { cwd: made.cwd });
    assert.match(
      stdout,
      /loops\.c\n[^]*2\.10 M .*8\.39 MFLOP +100% +128-bit .* \d+ {2}a\[i\] = b\[i\] \+ s \* c\[i\];/,
    );
    assert.match(stdout, /\d+\+ b\[i\] = square[^]*Whole program\n.*11\.5 MFLOP[^]*\+ includes inlined code/);
    assert.doesNotMatch(stdout, /printf\(/);
  });

  it("says what is wrong with a file, and what to do", async () => {
    const text = JSON.stringify(made.run);
    const cases: [string | undefined, RegExp][] = [
      [undefined, /Cannot read case-0\.json: no such file/],
      [text.slice(0, 200), /is damaged, or is not JSON/],
      ["[]", /is not a Ridgeline run/],
      ['{"format": 2}', /has format 2, and this Ridgeline reads format 1\.\s+Update Ridgeline/],
      [JSON.stringify({ ...made.run, regions: [{}] }), /is damaged at regions\.0\.id/],
      [JSON.stringify({ ...made.run, lines: undefined }), /has no results per line/],
    ];
    for (const [index, [contents, message]] of cases.entries()) {
      if (contents !== undefined) writeFileSync(path.join(made.cwd, `case-${index}.json`), contents);
      const { status, stdout, stderr } = await cli(["report", "--lines", `case-${index}.json`], { cwd: made.cwd });
      assert.deepEqual([status, stdout], [1, ""]);
      assert.match(stderr, message);
    }
    assert.match((await cli(["report"])).stderr, /No run is stored in .*\s+Make one with `ridgeline run`/);
  });
});

describe("a mistyped --region", () => {
  it("is an error, which leaves the run stored and reported", async () => {
    const { status, stdout, stderr, cwd } = await runCli(["--counting", "off", "--region", "nowhere", "true"]);
    assert.equal(status, 1);
    assert.match(stdout, /^whole program /m);
    assert.match(stderr, /no region "nowhere"\.\s+Choose one of "whole program"\. The run is stored/);
    assert.match((await cli(["report", "--region", "whole"], { cwd })).stdout, /^whole program: [^]*Metric +Value/m);
    assert.match((await cli(["report", "--functions"], { cwd })).stderr, /has no time by function\.\s+\S/);
  });
});
