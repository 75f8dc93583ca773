import { randomUUID } from "node:crypto";
import { commands, Uri, workspace } from "vscode";

const scheme = "ridgeline-page";
const forgotten = "This page is from before the window was reloaded. Run its command again.";

/** Shows the server's Markdown in the editor's own preview. */
export class Pages {
  private readonly texts = new Map<string, string>();
  private readonly provider = workspace.registerTextDocumentContentProvider(scheme, {
    provideTextDocumentContent: ({ path }) => this.texts.get(path) ?? forgotten,
  });

  async show(title: string, markdown: string | undefined): Promise<void> {
    if (markdown === undefined) return;
    // A preview that comes back into view shows the text that its address first had, so each text gets a new one.
    const page = Uri.from({ scheme, path: `/${randomUUID()}/${title}.md` });
    this.texts.set(page.path, markdown);
    await commands.executeCommand("markdown.showPreview", page);
  }

  dispose(): void {
    this.provider.dispose();
  }
}
