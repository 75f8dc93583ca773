// Runs every `*.bench.ts` in this folder, or those named: `npm run bench -- counting`. Fails if a target is missed.
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { grid, type Column } from "../../server/cli/output/grid";
import { styleOf } from "../../server/cli/output/terminal";
import { formatValue } from "../../server/metrics/format";
import type { Benchmark, Comparison } from "./harness";

const suffix = ".bench.ts";

function missed({ ours, peer, target = Infinity, least = 0 }: Comparison): boolean {
  return !(ours / peer <= target && ours / peer >= least);
}

function targetOf({ target, least }: Comparison): string {
  return [least && `>= ${String(least)}x`, target && `<= ${String(target)}x`].filter(Boolean).join(", ");
}

function render(rows: Comparison[]): string {
  const column = (heading: string, align: Column["align"], cell: (row: Comparison) => string): Column => ({
    heading,
    align,
    cells: rows.map(cell),
  });
  const columns = [
    column("Ours", "right", ({ ours, unit }) => formatValue(ours, unit)),
    column("Peer", "right", ({ peer, unit }) => formatValue(peer, unit)),
    column("", "left", ({ peerName }) => peerName),
    column("Ratio", "right", ({ ours, peer }) => `${(ours / peer).toFixed(2)}x`),
    column("Target", "right", targetOf),
    column("", "left", (row) => (missed(row) ? "MISSED" : targetOf(row) && "met")),
  ];
  const style = { ...styleOf(process.stdout), width: Infinity };
  return grid([column("Benchmark", "left", ({ name }) => name)], columns, style).join("\n");
}

async function main(asked: string[]): Promise<void> {
  const known = readdirSync(__dirname)
    .filter((file) => file.endsWith(suffix))
    .map((file) => file.slice(0, -suffix.length));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  const rows: Comparison[] = [];
  for (const name of asked.length > 0 ? asked : known) {
    console.error(`Running ${name}...`);
    const module = createRequire(__filename)(`./${name}${suffix}`) as { default: Benchmark };
    try {
      rows.push(...(await module.default()));
    } catch (error) {
      console.error(`${name} failed:`, error);
      process.exitCode = 1;
    }
  }
  console.log(render(rows));
  if (rows.some(missed)) process.exitCode = 1;
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
