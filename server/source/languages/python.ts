// Python. Its statements are read off the indentation of its logical lines.
import { deepest, once, statement, type Span, type Statement, type StatementKind, type Syntax } from "../syntax";
import { Mask } from "./mask";

const string = (quote: string): string =>
  String.raw`${quote}{3}(?:\\[^]|[^])*?(?:${quote}{3}|(?![^]))|${quote}(?:[^${quote}\\\n]|\\\r?[^])*${quote}?`;
const tokens = new RegExp(["#.*", String.raw`\\\r?\n`, string('"'), string("'")].join("|"), "g");

const kinds = new Map<string, StatementKind>([
  ...(["for", "while"] as const).map((word) => [word, "loop"] as const),
  ...(["with", "class"] as const).map((word) => [word, "block"] as const),
  ["if", "branch"],
  ["try", "guard"],
  ["def", "routine"],
]);

/** Each with the place of its first colon outside brackets, if it has one. */
function* logicalLines(mask: string): Generator<Span & { indent: number; colon?: number }> {
  let [depth, start] = [0, 0];
  let colon: number | undefined;
  for (const { 0: sign, index } of `${mask}\n`.matchAll(/[()[\]{}\n]|:(?!=)/g)) {
    if ("([{".includes(sign)) depth++;
    if (")]}".includes(sign)) depth = Math.max(0, depth - 1);
    if (sign === ":" && depth === 0) colon ??= index;
    if (sign !== "\n" || (depth > 0 && index < mask.length)) continue;
    const line = mask.slice(start, index).trimEnd();
    const indent = line.length - line.trimStart().length;
    if (line !== "") yield { start: start + indent, end: start + line.length, indent, colon };
    [start, colon] = [index + 1, undefined];
  }
}

function action(mask: string, start: number, end: number, parent: Statement): Statement {
  const name = /^(?:return|break|continue)\b/.exec(mask.slice(start, end))?.[0];
  return Object.assign(statement(name ? "exit" : "simple", start, end, parent), { name });
}

function statementsOf(mask: string): Statement {
  const root = statement("block", 0, mask.length);
  const open: { indent: number; body: Statement }[] = [];
  for (const { start, end, indent, colon } of logicalLines(mask)) {
    while (indent <= (open.at(-1)?.indent ?? -1)) open.pop();
    let parent = open.at(-1)?.body ?? root;
    const [, word = "", name] = /^(?:async\s+)?(\w+)\s*(\w+)?/.exec(mask.slice(start, end)) ?? [];
    const earlier = /^(?:elif|else|except|finally)$/.test(word) ? parent.children.at(-1) : undefined;
    const kind = kinds.get(word);
    if (colon === undefined || parent.depth >= deepest) action(mask, start, end, parent);
    else {
      const owner = earlier ?? statement(kind ?? "branch", start, end, parent);
      if (!earlier) Object.assign(owner, { headEnd: colon + 1, name: word === "def" ? name : undefined });
      parent = earlier || /branch|guard/.test(owner.kind) ? statement("block", colon + 1, end, owner) : owner;
      const rest = mask.slice(colon + 1, end).trimStart();
      if (rest === "") open.push({ indent, body: parent });
      else action(mask, end - rest.length, end, parent).isBare = true;
    }
    for (let outer = parent; outer.parent; outer = outer.parent) outer.end = end;
  }
  return root;
}

export function scanPython(text: string): Syntax {
  const masking = new Mask(text);
  for (const { 0: token, index } of text.matchAll(tokens)) {
    masking[token.startsWith("#") ? "hide" : token.startsWith("\\") ? "join" : "string"](index, index + token.length);
  }
  const { code, mask } = masking.result();
  return { language: "python", code, mask, macros: [], tree: once(() => statementsOf(mask)) };
}
