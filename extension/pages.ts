import { randomUUID } from "node:crypto";
import { commands, type Memento, Uri, workspace } from "vscode";

const scheme = "ridgeline-page";
const storageKey = "pages";
const mostStored = 10;
const forgotten = "This page is no longer kept. Run its command again.";

/** Shows the server's Markdown in the editor's own preview. */
export class Pages {
  private readonly texts: Map<string, string>;
  private readonly provider = workspace.registerTextDocumentContentProvider(scheme, {
    provideTextDocumentContent: ({ path }) => this.texts.get(path) ?? forgotten,
  });

  /** `storage` keeps the latest pages, since their tabs outlive a reload of the window. */
  constructor(private readonly storage: Memento) {
    this.texts = new Map(storage.get<[string, string][]>(storageKey, []));
  }

  async show(title: string, markdown: string | undefined): Promise<void> {
    if (markdown === undefined) return;
    // A preview that comes back into view shows the text that its address first had, so each text gets a new one.
    const page = Uri.from({ scheme, path: `/${randomUUID()}/${title}.md` });
    this.texts.set(page.path, markdown);
    await this.storage.update(storageKey, [...this.texts].slice(-mostStored));
    await commands.executeCommand("markdown.showPreview", page);
  }

  dispose(): void {
    this.provider.dispose();
  }
}
