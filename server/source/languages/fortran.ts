// Fortran in free and fixed form. In the mask, a statement and its continuation lines are one line.
import { once, type Language, type Syntax } from "../syntax";
import { Directives } from "./directives";
import { fortranStatements } from "./fortran-statements";
import { Mask } from "./mask";

const fixedComment = String.raw`^[cC*].*`;
const fixedCommentLine = String.raw`\r?\n(?:[cC*!].*|[ \t]*(?=\r?\n))`;
/** One token, or the search for a joint would go through the rest of them again from each line. */
const fixedCommentLines = `(?:${fixedCommentLine})+`;
/** With any comments and directives between, from the end of one line to column 6 of the next. */
const fixedJoint = String.raw`(?:!.*)?(?:${fixedCommentLine}|\r?\n#.*)*\r?\n(?: {5}[^\s0]|\t[1-9])`;
const freeJoint = String.raw`&[ \t]*(?:!.*)?(?:\r?\n[ \t]*(?:[!#].*)?(?=\r?\n))*\r?\n(?:[ \t]*&)?`;
const string = (quote: string): string =>
  String.raw`${quote}(?:&[ \t]*\r?\n|[^${quote}\r\n]|${quote}${quote})*${quote}?`;
const others = [String.raw`#(?<=^[ \t]*#)(?:.*\\\r?\n)*.*`, "!.*", string("'"), string('"')];

const tokensOf = {
  free: new RegExp([`(${freeJoint})`, ...others].join("|"), "gm"),
  fixed: new RegExp([`(${fixedJoint})`, fixedCommentLines, fixedComment, ...others].join("|"), "gm"),
};

export function scanFortran(text: string, language: Language): Syntax {
  const [masking, directives] = [new Mask(text), new Directives()];
  let done = 0;
  for (const { 0: token, 1: joint, index } of text.matchAll(language === "fortran" ? tokensOf.free : tokensOf.fixed)) {
    const end = index + token.length;
    if (directives.skipping) masking.hide(done, end);
    else if (joint !== undefined) masking.join(index, end);
    else if (/^["']/.test(token)) masking.string(index, end);
    else masking.hide(index, end);
    if (token.startsWith("#")) directives.follow(token, index);
    done = end;
  }
  if (directives.skipping) masking.hide(done, text.length);
  const { code, mask: cased } = masking.result();
  const mask = cased.toLowerCase();
  return { language, code, mask, macros: directives.macros, tree: once(() => fortranStatements(mask)) };
}
