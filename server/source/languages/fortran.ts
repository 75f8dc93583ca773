// Fortran in free and fixed form. In the mask, a statement and its continuation lines are one line.
import { Blanker, once, type Language, type Syntax } from "../syntax";
import { Directives } from "./directives";
import { fortranStatements } from "./fortran-statements";

const fixedComment = String.raw`^[cC*].*`;
/** With any comment lines between, from the end of one line to column 6 of the next. */
const fixedJoint = String.raw`(?:!.*)?(?:\r?\n(?:[cC*!].*|[ \t]*(?=\r?\n)))*\r?\n(?: {5}[^\s0]|\t[1-9])`;
const freeJoint = String.raw`&[ \t]*(?:!.*)?(?:\r?\n[ \t]*(?:!.*)?(?=\r?\n))*\r?\n(?:[ \t]*&)?`;
const string = (quote: string): string =>
  String.raw`${quote}(?:&[ \t]*\r?\n|[^${quote}\r\n]|${quote}${quote})*${quote}?`;
const others = [String.raw`#(?<=^[ \t]*#)(?:.*\\\r?\n)*.*`, "!.*", string("'"), string('"')];

const tokensOf = {
  free: new RegExp([`(${freeJoint})`, ...others].join("|"), "gm"),
  fixed: new RegExp([`(${fixedJoint})`, fixedComment, ...others].join("|"), "gm"),
};

const lowerCase = (text: string): string => text.replace(/[\u0080-\uffff]/g, "_").toLowerCase();

export function scanFortran(source: string, language: Language): Syntax {
  const text = source.replace(/^\uFEFF/, language === "fortran" ? " " : "\n");
  const [blanker, directives] = [new Blanker(text), new Directives()];
  const passCode = (end: number): void => (directives.skipping ? blanker.hide(end) : blanker.keep(end, lowerCase));
  for (const match of text.matchAll(language === "fortran" ? tokensOf.free : tokensOf.fixed)) {
    const { 0: token, index } = match;
    const end = index + token.length;
    passCode(index);
    if (directives.skipping) blanker.hide(end);
    else if (match[1] !== undefined) blanker.join(end);
    else if (/^["']/.test(token)) blanker.string(end);
    else blanker.hide(end);
    if (token.startsWith("#")) directives.follow(token, index);
  }
  passCode(text.length);
  const { code, mask } = blanker.result();
  return { language, code, mask, macros: directives.macros, tree: once(() => fortranStatements(mask)) };
}
