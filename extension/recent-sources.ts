// Remembers the source file that the user last worked in. Commands use that file while a panel or a page covers it.
import { type Disposable, type Memento, TabInputText, type TextDocument, type TextEditor, window } from "vscode";

const storageKey = "recentSources";
const mostRemembered = 20;

/** URIs, the latest first. */
let recent: string[] = [];

/** One whose tab has been closed no longer counts. */
export function recentSource(): string | undefined {
  const tabs = window.tabGroups.all.flatMap((group) => group.tabs);
  return recent.find((uri) => tabs.some(({ input }) => input instanceof TabInputText && input.uri.toString() === uri));
}

/** `storage` keeps the order through a reload, after which a panel may be in front from the start. */
export function trackRecentSources(storage: Memento, isSource: (document: TextDocument) => boolean): Disposable {
  const note = (editor: TextEditor | undefined): void => {
    if (editor === undefined || !isSource(editor.document)) return;
    recent = [...new Set([editor.document.uri.toString(), ...recent])].slice(0, mostRemembered);
    void storage.update(storageKey, recent);
  };
  recent = storage.get(storageKey, []);
  note(window.activeTextEditor);
  return window.onDidChangeActiveTextEditor(note);
}
