// C and C++.
import { Blanker, once, type Syntax } from "../syntax";
import { cStatements } from "./c-statements";
import { Directives } from "./directives";

const blockComment = String.raw`/\*[^]*?(?:\*/|(?![^]))`;
const lineComment = String.raw`//(?:.*\\\r?\n)*.*`;
const rawString = String.raw`R"([^\s()\\]{0,16})\([^]*?\)\1"`;
const string = String.raw`"(?:[^"\\\n]|\\\r?[^])*"`;
const character = String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n])'`;
const directive = String.raw`#(?<=^[ \t]*#)(?:[^/"\\\r\n]|${blockComment}|${lineComment}|${string}|\\\r?\n|.)*`;
const pragmaOperator = String.raw`_Pragma\s*\(\s*${string}\s*\)`;
const tokens = new RegExp(
  [directive, blockComment, lineComment, pragmaOperator, rawString, string, character].join("|"),
  "gm",
);

export function scanC(source: string): Syntax {
  const text = source.replace(/^\uFEFF/, " ");
  const [blanker, directives] = [new Blanker(text), new Directives()];
  let done = 0;
  const passCode = (end: number): void => {
    if (directives.skipping) {
      blanker.hide(end);
      return;
    }
    directives.pass(text.slice(done, end));
    blanker.keep(end);
  };
  for (const { 0: token, index } of text.matchAll(tokens)) {
    passCode(index);
    done = index + token.length;
    if (/^[R"']/.test(token) && !directives.skipping) blanker.string(done);
    else blanker.hide(done);
    if (token.startsWith("#")) directives.follow(token, index);
  }
  passCode(text.length);
  const { code, mask } = blanker.result();
  return { language: "c", code, mask, macros: directives.macros, tree: once(() => cStatements(mask)) };
}
