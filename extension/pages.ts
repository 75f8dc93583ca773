import { commands, Disposable, EventEmitter, Uri, workspace } from "vscode";

const scheme = "ridgeline-page";

/** Shows the server's Markdown in the editor's own preview. */
export class Pages {
  private readonly changed = new EventEmitter<Uri>();
  private readonly texts = new Map<string, string>();
  private readonly subscriptions = Disposable.from(
    this.changed,
    workspace.registerTextDocumentContentProvider(scheme, {
      onDidChange: this.changed.event,
      provideTextDocumentContent: ({ path }) => this.texts.get(path) ?? "",
    }),
  );

  async show(title: string, markdown: string | undefined): Promise<void> {
    if (markdown === undefined) return;
    const page = Uri.from({ scheme, path: `/${title}.md` });
    this.texts.set(page.path, markdown);
    this.changed.fire(page);
    await commands.executeCommand("markdown.showPreview", page);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
