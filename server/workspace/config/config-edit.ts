// Changes settings in the text of a `ridgeline.json`. All else stays as it is: comments, order and layout.
// (jsonc-parser's own `modify` moves and drops the comments beside the key that it adds or removes.)
import type { Node } from "jsonc-parser";
import type { SettingsChange } from "../../model/config";
import { Problem } from "../../model/problem";
import { parseConfig, parseSyntax } from "./config";

const endOf = ({ offset, length }: Node) => offset + length;
const splice = (text: string, start: number, end: number, middle = "") =>
  text.slice(0, start) + middle + text.slice(end);

function commaAfter(text: string, property: Node): number | undefined {
  const comments = /(?:\s|\/\/.*|\/\*[^]*?\*\/)*/y;
  comments.lastIndex = endOf(property);
  comments.test(text);
  return text[comments.lastIndex] === "," ? comments.lastIndex : undefined;
}

function withProperty(text: string, object: Node, property: string, newline: string): string {
  const last = object.children?.at(-1);
  const brace = endOf(object) - 1;
  const contentEnd = text.slice(0, brace).trimEnd().length;
  if (last === undefined) return splice(text, contentEnd, brace, `${newline}  ${property}${newline}`);

  const indent = /\n([ \t]*)$/.exec(text.slice(0, last.offset))?.[1];
  const isOneLine = indent === undefined && !text.slice(last.offset, brace).includes("\n");
  const addition = `${isOneLine ? " " : newline + (indent ?? "  ")}${property}`;
  if (commaAfter(text, last) !== undefined) return splice(text, contentEnd, contentEnd, `${addition},`);
  return splice(splice(text, contentEnd, contentEnd, addition), endOf(last), endOf(last), ",");
}

function withoutProperty(text: string, property: Node, previous: Node | undefined): string {
  const ownComma = commaAfter(text, property);
  const rest = ownComma === undefined ? text : splice(text, ownComma, ownComma + 1);
  const [before, after] = [rest.slice(0, property.offset), rest.slice(endOf(property))];
  const endsLine = /^[ \t]*\r?\n/.test(after);
  const kept = endsLine ? before.replace(/(\r?\n)?[ \t]*$/, "") + after : before + after.replace(/^[ \t]+/, "");
  const spareComma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  return spareComma === undefined ? kept : splice(kept, spareComma, spareComma + 1);
}

function withSetting(file: string, text: string, key: string, value: unknown): string {
  const { tree: object, mistake: broken } = parseSyntax(text);
  if (broken || (object !== undefined && object.type !== "object")) {
    const [mistake] = parseConfig(file, text).diagnostics;
    throw new Problem(
      `${file} was not changed, because line ${mistake?.line ?? 1} has a mistake: ${mistake?.message ?? ""}`,
      "Correct it and try again.",
    );
  }
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  if (object === undefined) {
    const comments = text.trim() === "" ? "" : text.trimEnd() + newline;
    return value === null ? text : withSetting(file, `${comments}{}${newline}`, key, value);
  }
  const properties = object.children ?? [];
  // Of a key that comes twice, the last one counts.
  const index = properties.findLastIndex(({ children }) => children?.[0]?.value === key);
  const property = properties[index];
  if (value === null) {
    return property ? withSetting(file, withoutProperty(text, property, properties[index - 1]), key, null) : text;
  }
  const old = property?.children?.[1];
  const indent = typeof value === "object" && !Array.isArray(value) ? 2 : 0;
  const json = JSON.stringify(value, null, indent).replaceAll("\n", `${newline}  `);
  if (old) return splice(text, old.offset, endOf(old), json);
  return withProperty(text, object, `${JSON.stringify(key)}: ${json}`, newline);
}

/** A text whose syntax is broken is a `Problem`: there is no telling what an edit would do to it. */
export function withSettings(file: string, contents: string, change: SettingsChange): string {
  let text = contents;
  for (const [key, value] of Object.entries(change)) text = withSetting(file, text, key, value);
  return text;
}
