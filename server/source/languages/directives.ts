// The C preprocessor's lines, which Fortran has too.
import type { Macro } from "../syntax";

interface Conditional {
  skipping: boolean;
  decided: boolean;
  /** Of the braces in the arm so far. */
  balance: number;
}

/** Follows `#if` and its kin, and collects macros. Only a literal 0 or 1 is decided; any other arm may be compiled. */
export class Directives {
  readonly macros: Macro[] = [];
  private readonly open: Conditional[] = [];

  get skipping(): boolean {
    return this.open.some((conditional) => conditional.skipping);
  }

  /** Takes note of active code. Of arms that each open a brace, only the first can count. */
  pass(code: string): void {
    for (const conditional of this.open) conditional.balance += code.split("{").length - code.split("}").length;
  }

  follow(directive: string, start: number): void {
    const text = directive.replace(/"(?:\\.|[^"\\\n])*"|\/\*[^]*?\*\/|\/\/.*|\\\r?\n/g, (part) =>
      part.startsWith('"') ? part : " ",
    );
    const [, keyword = "", rest = ""] = /^\s*#\s*(\w*)([^]*)/.exec(text) ?? [];
    if (keyword === "define" && !this.skipping) {
      const [, name, list, body = ""] = /^\s+(\w+)(?:\(([^)]*)\))?([^]*)/.exec(rest) ?? [];
      const parameters = list?.split(",").map((parameter) => parameter.trim());
      if (name !== undefined)
        this.macros.push({ name, parameters, body: body.trim(), start, end: start + directive.length });
    }
    if (keyword === "endif") this.open.pop();
    if (/^if(n?def)?$/.test(keyword)) this.open.push({ skipping: false, decided: false, balance: 0 });
    const innermost = this.open.at(-1);
    if (innermost === undefined || !/^((el)?if(n?def)?|else)$/.test(keyword)) return;
    const condition = rest.replace(/[\s()]/g, "");
    innermost.decided ||= innermost.balance !== 0;
    innermost.skipping = innermost.decided || condition === "0";
    innermost.decided ||= condition === "1";
  }
}
