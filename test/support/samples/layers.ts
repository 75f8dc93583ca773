// Runs on a modelled machine, whose curves and advice depend neither on this one's caches nor on its load.
import assert from "node:assert/strict";
import type { Layers, Step } from "../../../server/model/results/layers";
import type { Region, Run } from "../../../server/model/run";
import { assertNear } from "../near";
import { compile, runCli } from "../programs";

export const optimised = (source: string): string => compile(source, { flags: ["-O3", "-march=native", "-fopenmp"] });

export function machineWith(cores: number, l3Bytes: number): string {
  return `pack:1 l3:1(size=${l3Bytes}) l2:${cores}(size=262144) l1d:1(size=32768) core:1 pu:1`;
}

export async function runOn(topology: string, argv: (string | number)[], options: string[] = []): Promise<Run> {
  const args = ["--counting", "traffic", "--topology", topology, ...options, "--", ...argv.map(String)];
  const { run, status, stderr } = await runCli(args, { roofs: true });
  assert.equal(status, 0, stderr);
  return run;
}

export const layersIn = ({ layers, name }: Region): Layers => layers ?? assert.fail(`${name} has no curve.`);

export const adviceCodes = ({ advice = [] }: Region): string[] => advice.map(({ code }) => code);

/** The traffic is in bytes for each of `updates`. A sampled line stands for 4 KiB, which bounds a size's accuracy. */
export function assertLayers(region: Region, updates: number, expected: Omit<Step, "kind">[]): void {
  const found = layersIn(region).steps.filter(({ kind }) => kind === "layer");
  assert.deepEqual(
    found.map(({ heldBy }) => heldBy),
    expected.map(({ heldBy }) => heldBy),
    JSON.stringify(found),
  );
  for (const [index, { size, before, after }] of expected.entries()) {
    assertNear(found[index].size, size, 0.03 + 4096 / size, "the step's size");
    assertNear(found[index].before / updates, before, 0.04, "the traffic before it");
    assertNear(found[index].after / updates, after, 0.04, "the traffic after it");
  }
}
