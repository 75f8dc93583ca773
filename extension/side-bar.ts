// The views of runs and of regions, and what can be done with a run.
import { basename } from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { RunView } from "../server/lsp/protocol";
import type { Pages } from "./pages";
import { registerRegionsView } from "./regions-view";
import { ask } from "./requests";

const showRun = "ridgeline.showRun";

function runItem(run: RunView): vscode.TreeItem {
  const { file, program, date, facts, marks, isStored, isBaseline, isShown } = run;
  const when = new Date(date);
  const isToday = when.toDateString() === new Date().toDateString();
  return Object.assign(new vscode.TreeItem(program), {
    id: file,
    description: [
      ...marks,
      isToday ? when.toLocaleTimeString() : when.toLocaleString(),
      isBaseline && "baseline",
      !isStored && basename(file),
    ]
      .filter(Boolean)
      .join(" · "),
    tooltip: facts.map((fact) => fact.join(": ")).join("\n"),
    iconPath: new vscode.ThemeIcon(isBaseline ? "pinned" : isShown ? "eye" : "history"),
    contextValue: isBaseline ? "baseline" : isStored ? "run" : "opened",
    command: { title: "Show", command: showRun, arguments: [run] },
  });
}

export function registerSideBar(
  client: LanguageClient,
  pages: Pages,
  onRefresh: vscode.Event<void>,
): vscode.Disposable {
  const command = vscode.commands.registerCommand;
  const pin = (isBaseline: boolean) => (run: RunView) =>
    ask(client, "ridgeline/baseline", { file: run.file, isBaseline });
  const newest: { listed?: string; atSelection?: string } = {};
  const runs = vscode.window.createTreeView<RunView>("ridgeline.runs", {
    canSelectMany: true,
    treeDataProvider: {
      onDidChangeTreeData: onRefresh,
      getTreeItem: runItem,
      getChildren: async (parent) => {
        if (parent) return [];
        const rows = await ask(client, "ridgeline/runs", {});
        newest.listed = rows?.[0]?.file;
        return rows;
      },
    },
  });

  /** A row's own button or menu means that row, unless it is one of several that are selected. */
  function chosenRuns(clicked: RunView | undefined): readonly RunView[] {
    const { selection } = runs;
    if (clicked) return selection.some(({ file }) => file === clicked.file) ? selection : [clicked];
    // A row stays selected after it was shown, but whoever has run the program since means the new run.
    return selection.length === 1 && newest.listed !== newest.atSelection ? [] : selection;
  }

  return vscode.Disposable.from(
    runs,
    runs.onDidChangeSelection(() => (newest.atSelection = newest.listed)),
    registerRegionsView(client, onRefresh),
    command(showRun, ({ file }: RunView) => ask(client, "ridgeline/showRun", { file })),
    command("ridgeline.pinBaseline", pin(true)),
    command("ridgeline.unpinBaseline", pin(false)),
    command("ridgeline.openRun", async (given: unknown) => {
      const dialog = {
        title: "Open a run, or the files of a job's ranks",
        canSelectMany: true,
        filters: { "Ridgeline runs": ["json"] },
        defaultUri: vscode.workspace.workspaceFolders?.[0]?.uri,
      };
      const [file, ...rest] =
        given instanceof vscode.Uri ? [given] : ((await vscode.window.showOpenDialog(dialog)) ?? []);
      const others = rest.map(({ fsPath }) => fsPath);
      if (file && (await ask(client, "ridgeline/showRun", { file: file.fsPath, others })) === null) {
        await vscode.commands.executeCommand("ridgeline.regions.focus");
      }
    }),
    // The newest and the oldest that are selected; or one, or else the shown one, with its baseline or its last run.
    command("ridgeline.compareRuns", async (clicked?: RunView) => {
      const [after, ...earlier] = chosenRuns(clicked).toSorted((a, b) => b.date.localeCompare(a.date));
      const before = earlier.at(-1);
      await pages.show(
        "Comparison",
        await ask(client, "ridgeline/compare", { before: before?.file, after: after?.file }),
      );
    }),
  );
}
