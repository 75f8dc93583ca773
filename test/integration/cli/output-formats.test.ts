// `-o` and `-O`. Python's own parsers read the files back.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { hostname } from "node:os";
import path from "node:path";
import type { Run } from "../../../server/model/run";
import { faultsProgram, groupValue } from "../../support/counters";
import { cli, runCli, scratchFolder, writeTree } from "../../support/programs";
import { batchJob } from "../../support/reruns";

const names = ["a,b", 'say "x"', "=1+1", "<b>&", "größe", "two\nlines"];

function python<Result>(script: string, file: string): Result {
  return JSON.parse(
    execFileSync("/usr/bin/python3", ["-c", `import csv, json, sys\n${script}`, file], { encoding: "utf8" }),
  );
}

describe("output formats", () => {
  let run: Run;

  /** The run again, once for each of the awkward names. */
  async function converted(suffix: string): Promise<string> {
    const regions = names.map((name) => ({ ...run.regions[0], id: `marker:${name}`, name }));
    const cwd = writeTree(scratchFolder(), { "run.json": JSON.stringify({ ...run, regions }) });
    const { status, stderr } = await cli(["report", "run.json", "-o", `run.${suffix}`], { cwd });
    assert.equal(status, 0, stderr);
    return path.join(cwd, `run.${suffix}`);
  }

  before(async () => {
    ({ run } = await runCli(["-g", "OS", "-t", "5ms", faultsProgram()], { env: { OMP_NUM_THREADS: "2" } }));
  });

  it("CSV is one rectangular table in which names stay text and unknown is empty", async () => {
    const script = "print(json.dumps(list(csv.reader(open(sys.argv[1], newline='', encoding='utf-8')))))";
    const [header, ...rows] = python<string[][]>(script, await converted("csv"));
    assert.deepEqual([...new Set(rows.map((row) => row.length))], [header.length]);
    const records = rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
    const faults = records.filter(
      ({ group, metric, scope }) => group === "OS" && metric === "page-faults" && scope === "region",
    );
    assert.deepEqual(
      faults.map(({ region }) => region),
      names.map((name) => name.replace(/^=/, "'=")),
    );
    assert.equal(Number(faults[0].value), groupValue(run.regions[0], "OS", "page-faults"));
    const flops = records.find(({ metric }) => metric === "flops");
    assert.deepEqual([flops?.value, flops?.source], ["", "unavailable"]);
    assert.equal(records.filter(({ scope }) => scope === "timeline").length, 3 * (run.timeline?.times.length ?? NaN));
  });

  it("XML is well formed and has the names exactly", async () => {
    const script = `import xml.etree.ElementTree as tree
regions = tree.parse(sys.argv[1]).findall("region")
value = regions[0].find("thread[@thread='1']/group[@name='OS']/metric[@name='page-faults']").get("value")
print(json.dumps([[region.get("name") for region in regions], float(value)]))`;
    assert.deepEqual(python(script, await converted("xml")), [
      names,
      groupValue(run.regions[0].threads[1], "OS", "page-faults"),
    ]);
  });

  it("text is the report, without colour", async () => {
    const text = readFileSync(await converted("txt"), "utf8");
    assert.match(text, /^a,b: .* · Busy CPUs/);
    assert.ok(!text.includes("\x1b"));
  });

  const launchers: [string, Record<string, string>][] = [
    ["Open MPI under Slurm", { OMPI_COMM_WORLD_RANK: "3", SLURM_PROCID: "0", ...batchJob(), SLURM_JOB_ID: "77" }],
    ["MPICH under PBS", { PMI_RANK: "3", PBS_JOBID: "77" }],
    ["srun", { SLURM_PROCID: "3", ...batchJob(), SLURM_JOB_ID: "77" }],
  ];
  for (const [launcher, env] of launchers) {
    it(`names have the host, the process, and the rank and job of ${launcher}`, async () => {
      const { cwd } = await cli(
        ["run", "--roofs", "off", "--counting", "off", "-o", "out_%h_%p_%r_%j_%%.txt", "true"],
        { env },
      );
      assert.match(
        readdirSync(cwd).find((name) => name.endsWith(".txt")) ?? "",
        new RegExp(`^out_${hostname()}_\\d+_3_77_%\\.txt$`),
      );
    });
  }

  it("a name that cannot be made is refused before the program runs", async () => {
    const { status, stdout, stderr } = await cli(["run", "-o", "out_%r.csv", "echo", "ran"]);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /MPI rank.*OMPI_COMM_WORLD_RANK/);
  });
});
