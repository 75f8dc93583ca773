// C and C++.
import { once, type Syntax } from "../syntax";
import { cStatements } from "./c-statements";
import { Directives } from "./directives";
import { Mask } from "./mask";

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

export function scanC(text: string): Syntax {
  const [masking, directives] = [new Mask(text), new Directives()];
  let done = 0;
  const passCode = (end: number): void => {
    if (directives.skipping) masking.hide(done, end);
    else directives.pass(text.slice(done, end));
  };
  for (const { 0: token, index } of text.matchAll(tokens)) {
    passCode(index);
    done = index + token.length;
    if (`R"'`.includes(token.charAt(0)) && !directives.skipping) masking.string(index, done);
    else masking.join(index, done);
    if (token.startsWith("#")) directives.follow(token, index);
  }
  passCode(text.length);
  const { code, mask } = masking.result();
  return { language: "c", code, mask, macros: directives.macros, tree: once(() => cStatements(mask)) };
}
