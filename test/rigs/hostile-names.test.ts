// A run file may come from anyone, so each of its texts is made hostile, and then shown in every way.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { JobMerger } from "../../server/analysis/job/merge";
import { toCsv } from "../../server/cli/output/csv";
import { toHtml } from "../../server/cli/output/html";
import { toXml } from "../../server/cli/output/xml";
import { outcomeMarkdown } from "../../server/lsp/markdown/hover-text";
import { hintTooltip } from "../../server/lsp/markdown/line-hint-text";
import type { RooflineView } from "../../server/lsp/protocol";
import { runSchema, type Run } from "../../server/model/run";
import { LanguageClient } from "../support/language-client";
import { runOfRank } from "../support/mpi";
import { cli, repository, runCli, scratchFolder } from "../support/programs";

const poison = "=1+1<evil>[evil](command:evil)$(evil)\x1b[31m\r";

/** Puts the poison in front of each text, but for those of a kind where the schema allows none. */
function poisoned(run: Run): Run {
  const spared = new Set(["date", "fingerprints"]);
  const copy = (value: unknown, place: string): unknown => {
    if (typeof value === "string")
      return spared.has(place) || spared.has(place.replace(/.*\./, "")) ? value : poison + value;
    if (typeof value !== "object" || value === null) return value;
    const below = (key: string) => `${place}.${key}`;
    if (Array.isArray(value)) return value.map((each, index) => copy(each, below(String(index))));
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each, below(key))]));
  };
  const spare = (
    issues: NonNullable<ReturnType<typeof runSchema.safeParse>["error"]>["issues"],
    above: PropertyKey[],
  ) => {
    for (const issue of issues) {
      const place = [...above, ...issue.path];
      spared.add(`.${place.join(".")}`);
      if (issue.code === "invalid_union") spare(issue.errors.flat(), place);
    }
  };
  spare(runSchema.safeParse(copy(run, "")).error?.issues ?? [], []);
  return runSchema.parse(copy(run, ""));
}

function assertInert(text: string, live: RegExp): void {
  assert.match(text, /evil/);
  assert.deepEqual(
    text
      .split("\n")
      .filter((line) => live.test(line))
      .slice(0, 3),
    [],
  );
}

const inMarkdown = /<evil>|\[evil\]|\$\(evil/;
const inTerminal = /(?!\n)\p{Cc}/u;

describe("hostile names", function () {
  this.timeout(180_000);
  const runs: Record<string, Run> = {};

  before(async () => {
    const source = path.join(repository, "examples/triad.c");
    const { run } = await runCli(["-C", "N:0", "-g", "OS", "-g", "FLOPS_DP", "-t", "50ms", source], { roofs: true });
    assert.ok(run.lines && run.timeline && run.regions.some(({ verdict }) => verdict));
    runs.program = poisoned(run);
    const merger = new JobMerger();
    for (const rank of [0, 1]) merger.add(runOfRank(rank, 2, { host: `node${rank}`, time: 1 + rank }), "r.json");
    runs.job = poisoned(merger.finish({ reason: "left no file." }));
  });

  for (const kind of ["program", "job"]) {
    describe(`of a ${kind} stay text`, () => {
      let cwd: string;
      let file: string;

      before(() => {
        cwd = scratchFolder();
        execFileSync("mkdir", ["-p", ".ridgeline/runs"], { cwd });
        file = path.join(cwd, ".ridgeline/runs", `${poison}.json`);
        writeFileSync(file, JSON.stringify(runs[kind]));
      });

      for (const args of [
        ["report"],
        ["report", "--details"],
        ["report", "--lines"],
        ["runs"],
        ["compare", "latest", "latest"],
      ]) {
        it(`in ridgeline ${args.join(" ")}`, async () => {
          const { stdout, stderr } = await cli(args, { cwd });
          assert.doesNotMatch(stderr, /internal error/);
          assertInert(stdout + stderr, inTerminal);
        });
      }

      it("in HTML and XML", () => {
        for (const format of [toHtml, toXml]) assertInert([...format(runs[kind])].join(""), /<evil|\p{Cc}/u);
        assert.match([...toHtml(runs[kind])].join(""), /Content-Security-Policy" content="default-src 'none'/);
      });

      it("in CSV", () => assertInert([...toCsv(runs[kind])].join(""), /(?:^|,)"?=/));

      it("in hovers", () => {
        const run = runs[kind];
        assertInert(outcomeMarkdown({ run, regions: run.regions, edited: false }, true), inMarkdown);
        for (const line of run.lines?.source ?? [])
          assert.doesNotMatch(hintTooltip(line, run.lines?.total ?? {}, false), inMarkdown);
      });

      it("in the editor's pages and charts", async () => {
        const client = await LanguageClient.start(cwd);
        try {
          await client.ask("ridgeline/showRun", { file });
          assertInert(await client.ask("ridgeline/compare", { before: file, after: file }), inMarkdown);
          if (kind === "job") return;
          assert.equal((await cli(["report", "-o", "a.svg"], { cwd })).status, 0);
          assertInert(readFileSync(path.join(cwd, "a.svg"), "utf8"), /<evil/);
          const view = await client.ask<RooflineView>("ridgeline/roofline", { width: 600, height: 400 });
          assertInert(view.charts.map(({ svg }) => svg).join(), /<evil/);
        } finally {
          await client.stop();
        }
      });
    });
  }
});
