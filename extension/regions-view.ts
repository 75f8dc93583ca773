// The view of the shown run's regions: a tree of those that ran inside each other, each with its metrics.
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { RegionView } from "../server/lsp/protocol";
import { ask } from "./requests";
import { revealRegionCommand } from "./reveal-region";

const { Collapsed, Expanded, None } = vscode.TreeItemCollapsibleState;

/** The children are made when their row is opened. */
type Row = vscode.TreeItem & { children?: () => Row[] };

function metricRows({ metrics }: RegionView): Row[] {
  return metrics.map(({ label, value, help }) => ({ label, description: value, tooltip: help }));
}

function rowOf({ id, site }: RegionView, label: string, description: string): Row {
  return {
    label,
    description,
    tooltip: description,
    iconPath: new vscode.ThemeIcon("symbol-event"),
    command: site && { title: "Go to", command: revealRegionCommand, arguments: [id] },
  };
}

function regionRow(region: RegionView, all: RegionView[]): Row {
  const { id, name, summary, ownTime, parts } = region;
  const row = { ...rowOf(region, parts.length > 0 ? `${name} (all calls)` : name, summary), id };
  if (ownTime === undefined) return { ...row, collapsibleState: Collapsed, children: () => metricRows(region) };
  // A region with others inside it opens on those, so its metrics go one level down.
  const metrics = {
    label: "Own time and metrics",
    description: ownTime,
    collapsibleState: Collapsed,
    children: () => metricRows(region),
  };
  return { ...row, collapsibleState: Expanded, children: () => [metrics, ...rowsUnder(id, all)] };
}

function rowsUnder(parent: string | undefined, all: RegionView[]): Row[] {
  return all.flatMap((region) => {
    if (region.parent === parent) return regionRow(region, all);
    const part = region.parts.find((each) => each.parent === parent);
    return part ? { ...rowOf(region, `${region.name} (part)`, part.summary), collapsibleState: None } : [];
  });
}

export function registerRegionsView(client: LanguageClient, onRefresh: vscode.Event<void>): vscode.Disposable {
  return vscode.window.registerTreeDataProvider<Row>("ridgeline.regions", {
    onDidChangeTreeData: onRefresh,
    getTreeItem: (row) => row,
    getChildren: async (row) =>
      row ? row.children?.() : rowsUnder(undefined, (await ask(client, "ridgeline/regions", {})) ?? []),
  });
}
