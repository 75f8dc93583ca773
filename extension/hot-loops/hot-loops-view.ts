// The view of the shown run's hot loops, with the greatest possible gain first.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { HotLoopsView, HotLoopView } from "../../server/lsp/protocol";
import { ask } from "../requests";
import { regionIcons } from "../regions-view";
import { revealRegionCommand } from "../reveal-region";

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;

const findingIcons: Record<HotLoopView["findings"][0]["sort"], string> = {
  time: "pie-chart",
  idle: "watch",
  verdict: "graph-line",
  advice: "lightbulb",
  remark: "info",
};

/** A loop's row has the loop's `id`, which is what its buttons are handed. */
class Row extends vscode.TreeItem {
  children?: Row[];
}

function loopRow({ id, kind, name, summary, help, findings, hasSource, hasAssembly }: HotLoopView, rank: number): Row {
  const command = hasSource ? { title: "Go to", command: revealRegionCommand, arguments: [id] } : undefined;
  const rowOf = (label: string, tooltip: string, icon: string): Row =>
    Object.assign(new Row(label), { tooltip, command, iconPath: new vscode.ThemeIcon(icon) });
  return Object.assign(rowOf(name, help, regionIcons[kind]), {
    id,
    description: summary,
    contextValue: hasAssembly ? "compiled" : undefined,
    // More open rows would push the ranking out of sight.
    collapsibleState: rank === 0 ? Expanded : Collapsed,
    children: findings.map((finding) => rowOf(finding.text, finding.help, findingIcons[finding.sort])),
  });
}

export function registerHotLoopsView(client: LanguageClient, onRefresh: vscode.Event<void>): vscode.Disposable {
  const changed = new vscode.EventEmitter<void>();
  let rows: Row[] = [];
  const view = vscode.window.createTreeView<Row>("ridgeline.hotLoops", {
    treeDataProvider: {
      onDidChangeTreeData: changed.event,
      getTreeItem: (row) => row,
      getChildren: (row) => (row ? row.children : rows),
    },
  });

  // The view is hidden until there is a run, so it cannot wait to be asked for its rows.
  async function show(hot: HotLoopsView | null | undefined): Promise<void> {
    rows = hot?.loops.map(loopRow) ?? [];
    Object.assign(view, { description: hot?.program, message: hot?.note });
    changed.fire();
    await vscode.commands.executeCommand("setContext", "ridgeline.hasRun", Boolean(hot));
  }

  return vscode.Disposable.from(
    view,
    changed,
    onRefresh(() => ask(client, "ridgeline/hotLoops", {}).then(show)),
  );
}
