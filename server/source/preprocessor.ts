const blockComment = String.raw`/\*[^]*?(?:\*/|(?![^]))`;
const lineComment = String.raw`//(?:\\\r?\n|.)*`;
const rawString = String.raw`\b(?:u8|[uUL])?R"(?<fence>[^\s()\\]{0,16})\([^]*?\)\k<fence>"`;
const string = String.raw`"(?:\\\r?[^]|[^"\\\n])*"`;
const character = String.raw`'(?:\\.[^'\n]{0,8}|[^'\\\n])'`;
const directive = String.raw`^[ \t]*#(?:${blockComment}|${lineComment}|${string}|\\\r?\n|.)*`;
const pragmaOperator = String.raw`\b_Pragma\s*\(\s*${string}\s*\)`;

const hiddenOrLiteral = new RegExp(
  `(?<directive>${directive})|(?<hidden>${blockComment}|${lineComment}|${pragmaOperator})|${rawString}|${string}|${character}`,
  "gm",
);
const comments = new RegExp(`${blockComment}|${lineComment}`, "g");

/** Follows `#if` and its kin. Only a literal 0 or 1 is decided; any other arm may be compiled, so it counts. */
class Conditionals {
  private readonly open: { skipping: boolean; decided: boolean }[] = [];

  get skipping(): boolean {
    return this.open.some((conditional) => conditional.skipping);
  }

  follow(directiveText: string): void {
    const [, keyword = "", rest = ""] = /^\s*#\s*(\w*)([^]*)/.exec(directiveText.replace(comments, " ")) ?? [];
    const condition = rest.replace(/[\s()]/g, "");
    if (keyword === "endif") this.open.pop();
    if (/^if(n?def)?$/.test(keyword)) this.open.push({ skipping: false, decided: false });
    const innermost = this.open.at(-1);
    if (innermost === undefined || !/^((el)?if(n?def)?|else)$/.test(keyword)) return;
    innermost.skipping = innermost.decided || condition === "0";
    innermost.decided ||= condition === "1";
  }
}

const blank = (text: string) => text.replace(/[^\r\n]/g, " ");

/**
 * Overwrites comments, directives and `#if 0` blocks with spaces, so that every position stays where it was.
 * A parser of plain C nests loops wrongly around a `#pragma`, and cannot take an `#endif` inside a statement.
 */
export function activeCode(source: string): string {
  const text = source.replace(/^\uFEFF/, " ");
  const conditionals = new Conditionals();
  const pieces: string[] = [];
  let done = 0;
  const copyUpTo = (end: number) => {
    const code = text.slice(done, end);
    pieces.push(conditionals.skipping ? blank(code) : code);
  };
  for (const { 0: token, index, groups } of text.matchAll(hiddenOrLiteral)) {
    if (groups?.directive === undefined && groups?.hidden === undefined) continue;
    copyUpTo(index);
    pieces.push(blank(token));
    done = index + token.length;
    if (groups.directive !== undefined) conditionals.follow(token);
  }
  copyUpTo(text.length);
  return pieces.join("");
}
