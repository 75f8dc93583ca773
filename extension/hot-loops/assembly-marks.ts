// The colours in a loop's assembly: its hot instructions, and the lines on either side that belong to the cursor's.
import * as vscode from "vscode";
import type { AssemblyView } from "../../server/lsp/protocol";

type Lines = AssemblyView["lines"];

/** Of the region's time, from the top: an instruction has the first of these shades whose share it reaches. */
const heats = [
  { share: 0.2, opacity: 0.6 },
  { share: 0.08, opacity: 0.38 },
  { share: 0.02, opacity: 0.18 },
];
/** The column of the shares, in characters. */
const shareWidth = 8;

const wholeLine = (line: number) => new vscode.Range(line, 0, line, 0);
const indicesOf = (lines: Lines, isWanted: (line: Lines[0]) => boolean): number[] =>
  lines.flatMap((line, index) => (isWanted(line) ? index : []));

export class AssemblyMarks {
  /** By the URI of each assembly document. */
  private readonly listings = new Map<string, Lines>();
  private readonly shades = heats.map(({ opacity }) =>
    vscode.window.createTextEditorDecorationType({
      backgroundColor: `rgba(240, 100, 40, ${opacity})`,
      overviewRulerColor: `rgba(240, 100, 40, ${opacity})`,
      overviewRulerLane: vscode.OverviewRulerLane.Left,
    }),
  );
  private readonly linked = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("editor.selectionHighlightBackground"),
    overviewRulerColor: new vscode.ThemeColor("editorOverviewRuler.selectionHighlightForeground"),
  });
  private readonly subscriptions = vscode.Disposable.from(
    ...this.shades,
    this.linked,
    vscode.window.onDidChangeVisibleTextEditors(() => this.draw()),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => this.link(textEditor, true)),
    vscode.workspace.onDidChangeTextDocument(({ document }) => this.linesOf(document) && this.draw()),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => this.listings.delete(uri.toString())),
  );

  set(uri: vscode.Uri, lines: Lines): void {
    this.listings.set(uri.toString(), lines);
    this.draw();
  }

  /** Whether any instruction was compiled from this source. */
  hasLinesOf({ uri }: vscode.TextDocument): boolean {
    return [...this.listings.values()].some((lines) => lines.some(({ site }) => site?.file === uri.fsPath));
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private linesOf({ uri }: vscode.TextDocument): Lines | undefined {
    return this.listings.get(uri.toString());
  }

  private draw(): void {
    for (const editor of vscode.window.visibleTextEditors) {
      const lines = this.linesOf(editor.document);
      if (lines === undefined) continue;
      for (const [level, shade] of this.shades.entries()) {
        const hot = indicesOf(lines, ({ share = 0 }) => heats.findIndex((heat) => share >= heat.share) === level);
        editor.setDecorations(
          shade,
          hot.map((line) => new vscode.Range(line, 0, line, shareWidth)),
        );
      }
    }
    if (vscode.window.activeTextEditor) this.link(vscode.window.activeTextEditor, false);
  }

  /** Marks the source line of the cursor, and all instructions that come from it, in the editors that are in view. */
  private link(from: vscode.TextEditor, mayScroll: boolean): void {
    if (from !== vscode.window.activeTextEditor) return;
    const editors = vscode.window.visibleTextEditors;
    const [own, cursor] = [this.linesOf(from.document), from.selection.active.line];
    const site = own ? own[cursor]?.site : { file: from.document.uri.fsPath, line: cursor + 1 };
    const isOfSite = (line: Lines[0]) =>
      site !== undefined && line.site?.file === site.file && line.site.line === site.line;
    const hasCode = editors.some(({ document }) => this.linesOf(document)?.some(isOfSite));
    for (const editor of editors) {
      const lines = this.linesOf(editor.document);
      const inSource = hasCode && site?.file === editor.document.uri.fsPath ? [site.line - 1] : [];
      const ranges = (lines ? indicesOf(lines, isOfSite) : inSource).map(wholeLine);
      editor.setDecorations(this.linked, ranges);
      const isInView = ranges.some((range) => editor.visibleRanges.some((visible) => visible.contains(range)));
      if (mayScroll && editor !== from && ranges[0] && !isInView)
        editor.revealRange(ranges[0], vscode.TextEditorRevealType.InCenter);
    }
  }
}
