// A snippet as the source layer sees it.
import { TextLines } from "../../../server/source/lines";
import { outlineOf } from "../../../server/source/outline";
import type { Edit, Language } from "../../../server/source/syntax";

/** A first line end is left out, so that a snippet can begin on a line of its own. */
export function read(snippet: string, language: Language = "c") {
  const text = snippet.replace(/^\n/, "");
  const outline = outlineOf(text, language);
  return { outline, syntax: outline.syntax, lines: new TextLines(text) };
}

/** Those at one place go in in their order, as in an editor. */
export function applied(text: string, edits: Edit[]): string {
  const lastFirst = edits.toSorted((a, b) => a.start - b.start || a.end - b.end).reverse();
  return lastFirst.reduce((result, edit) => result.slice(0, edit.start) + edit.text + result.slice(edit.end), text);
}
