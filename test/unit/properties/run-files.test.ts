import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { toCsv } from "../../../server/cli/output/csv";
import { renderRun } from "../../../server/cli/output/run-report";
import { styleOf } from "../../../server/cli/output/terminal";
import { toXml } from "../../../server/cli/output/xml";
import { Problem } from "../../../server/model/problem";
import type { Run } from "../../../server/model/run";
import { serialise } from "../../../server/workspace/store/store";
import { loadRun } from "../../../server/workspace/store/stored-runs";
import { scratchFolder } from "../../support/programs";
import { damaged, seeded } from "../../support/properties";
import { counts, runOf } from "../../support/samples/recordings";

const textOf = (run: Run): string => [...serialise(run)].join("");
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

function load(text: string): Promise<Run> {
  const file = path.join(scratchFolder(), "run.json");
  writeFileSync(file, text);
  return loadRun(file);
}

/** What loads must also show. Resolves to whether it did. */
async function showsOrIsRefused(text: string): Promise<boolean> {
  const run = await load(text).catch((error: unknown) => {
    assert.ok(error instanceof Problem && error.remedy !== undefined, String(error));
  });
  if (run) assert.doesNotMatch([renderRun(run, "/", styleOf({})), ...toCsv(run), ...toXml(run)].join(""), /NaN/);
  return run !== undefined;
}

function runWith(name: string, threads: [time: number, flops: number][]): Run {
  const run = runOf(
    threads.map(([time]) => ({ time })),
    threads.map(([, flops]) => ({ readings: counts({ flopsDouble256: flops, loadBytes: 8 * flops }) })),
  );
  const cpus = [0, 1];
  const small = { sockets: [cpus], dies: [cpus], cores: [[0], [1]], numaNodes: [{ id: 0, cpus }], allowedCpus: cpus };
  return { ...run, topology: { ...run.topology, ...small }, regions: run.regions.map((each) => ({ ...each, name })) };
}

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [[key], ...pathsIn(inner).map((rest) => [key, ...rest])]);
}

function replaced(value: unknown, [key, ...rest]: string[], by: unknown): unknown {
  if (key === undefined) return by;
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value) as Record<string, unknown>;
  copy[key] = replaced(copy[key], rest, by);
  return copy;
}

describe("any run file", () => {
  const sample = () =>
    runWith("loop", [
      [1, 8],
      [2, 0],
    ]);
  const some = { ...seeded, numRuns: 100 };

  it("reads back as it was written, also after an editor has saved it", async () => {
    const threads = fc.array(fc.tuple(fc.double({ min: 1e-9, max: 99, noNaN: true }), fc.nat()), {
      minLength: 1,
      maxLength: 2,
    });
    const property = fc.asyncProperty(
      fc.string({ unit: "binary" }),
      threads,
      fc.boolean(),
      async (name, all, isResaved) => {
        const run = runWith(name, all);
        const text = isResaved ? `\uFEFF${JSON.stringify(run, null, 2).replaceAll("\n", "\r\n")}` : textOf(run);
        assert.deepEqual(plain(await load(text)), plain(run));
      },
    );
    await fc.assert(property, { ...seeded, numRuns: 30 });
  });

  it("shows, or is refused with a remedy, after a slip in its text", async () => {
    const property = fc.asyncProperty(
      damaged(fc.constant(textOf(sample()))),
      async (text) => void (await showsOrIsRefused(text)),
    );
    await fc.assert(property, some);
  });

  it("shows, or is refused with a remedy, with any one value replaced", async () => {
    const run = plain(sample());
    const values = fc.constantFrom<unknown>(undefined, null, 0, -1, 0.5, 1e308, "", "constructor", [], {}, true);
    let shown = 0;
    const property = fc.asyncProperty(fc.constantFrom(...pathsIn(run)), values, async (place, value) => {
      if (await showsOrIsRefused(JSON.stringify(replaced(run, place, value)))) shown++;
    });
    await fc.assert(property, some);
    assert.ok(shown > 5);
  });

  it("is refused where it nests deeply", async () => {
    await assert.rejects(load(`{"format":1,"regions":${"[".repeat(50_000)}${"]".repeat(50_000)}}`), Problem);
  });
});
