// `ridgeline runs`.
import type { Command } from "commander";
import { factLabels, factsOf } from "../../present/tables/comparison-tables";
import { words } from "../../present/tables/text-table";
import { findRun, runsNear, setBaseline } from "../../workspace/store/history";
import { loadRun } from "../../workspace/store/stored-runs";
import { textTable } from "../output/grid";
import { printStatus, styleOf } from "../output/terminal";

async function runs({ baseline, unpin }: { baseline?: string; unpin?: string }): Promise<void> {
  const folder = process.cwd();
  if (unpin !== undefined) await setBaseline(await findRun(unpin, folder), false);
  if (baseline !== undefined) await setBaseline(await findRun(baseline, folder), true);
  const rows = [];
  for (const { id, file, isBaseline } of await runsNear(folder)) {
    const facts = await loadRun(file).then(factsOf, (error: unknown) => {
      printStatus((error as Error).message);
      return [["", "cannot be read"]];
    });
    rows.push([
      id.replace(/^\d{8}T\d{9}Z-/, "") + (isBaseline ? " (baseline)" : ""),
      ...facts.map(([, value = ""]) => value),
    ]);
  }
  const columns = ["Run", ...factLabels].map(words);
  console.log(
    textTable({ columns, rows }, { ...styleOf(process.stdout), width: Infinity })
      .slice(1)
      .join("\n"),
  );
}

export function addRunsCommand(program: Command): void {
  program
    .command("runs")
    .description("List the stored runs, and pin one as its program's baseline.")
    .option("--baseline <run>", "pin this run: its id, or latest")
    .option("--unpin <run>", "make it an ordinary run again")
    .addHelpText("after", "\nExample:\n  ridgeline runs --baseline latest")
    .action(runs);
}
