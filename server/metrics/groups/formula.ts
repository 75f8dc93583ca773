// A formula's text to its tree: numbers, variables, + - * / and parentheses.
import type { Formula } from "../../model/results/group";
import { Problem } from "../../model/problem";
import { withHint } from "../../model/spelling";

interface Token {
  text: string;
  start: number;
}

/** A variable may carry LIKWID's options, as in `PMC0:THRESHOLD=0x1`. */
const tokenPattern = /(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[A-Za-z_]\w*(?::\w+(?:=\w+)?)*|\S/gu;
/** Far beyond any real formula, and well within the stack. */
const mostTokens = 2000;
const deepestNesting = 100;

class Parser {
  private next = 0;
  private depth = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly end: number,
    private readonly lookUp: (variable: string) => Formula | undefined,
    private readonly names: () => string[],
  ) {}

  whole(): Formula {
    if (this.tokens.length > mostTokens) throw this.mistake("The formula is too long.");
    const formula = this.sum();
    if (this.next < this.tokens.length) throw this.expected("an operator");
    return formula;
  }

  private sum(): Formula {
    return this.chain(["+", "-"], () => this.chain(["*", "/"], () => this.operand()));
  }

  private chain(operators: ("+" | "-" | "*" | "/")[], operand: () => Formula): Formula {
    let left = operand();
    for (;;) {
      const operator = operators.find((each) => this.take(each));
      if (operator === undefined) return left;
      left = { kind: "operation", operator, left, right: operand() };
    }
  }

  private operand(): Formula {
    if (this.take("-")) {
      return {
        kind: "operation",
        operator: "-",
        left: { kind: "number", value: 0 },
        right: this.nested(() => this.operand()),
      };
    }
    if (this.take("(")) {
      const inner = this.nested(() => this.sum());
      if (!this.take(")")) throw this.expected("an operator or )");
      return inner;
    }
    const text = this.tokens[this.next]?.text ?? "";
    if (!/^(\w|\.\d)/.test(text)) throw this.expected("a number, a variable or (");
    const formula = /^[\d.]/.test(text) ? { kind: "number" as const, value: Number(text) } : this.lookUp(text);
    if (formula === undefined) {
      throw this.mistake(
        withHint(`${text} is not in the EVENTSET, and is no other known variable.`, text, this.names()),
      );
    }
    this.next++;
    return formula;
  }

  private nested(read: () => Formula): Formula {
    if (++this.depth > deepestNesting) throw this.mistake(`The formula nests more than ${deepestNesting} deep.`);
    const inner = read();
    this.depth--;
    return inner;
  }

  private take(text: string): boolean {
    if (this.tokens[this.next]?.text !== text) return false;
    this.next++;
    return true;
  }

  private expected(what: string): Problem {
    const found = this.tokens[this.next];
    const hint =
      found?.text === "," && /^\d/.test(this.tokens[this.next + 1]?.text ?? "") ? " Decimals take a point." : "";
    return this.mistake(`Expected ${what}, but ${found ? `found "${found.text}"` : "the formula ends"}.${hint}`);
  }

  private mistake(reason: string): Problem {
    const { start, text } = this.tokens[this.next] ?? { start: this.end, text: "" };
    return new Problem(reason, undefined, { start, end: start + text.length });
  }
}

/** Returns the first mistake, with its span, in place of a tree. `names` are those that a hint may suggest. */
export function parseFormula(
  text: string,
  lookUp: (variable: string) => Formula | undefined,
  names: () => string[] = () => [],
): Formula | Problem {
  const tokens = [...text.matchAll(tokenPattern)].map((match) => ({ text: match[0], start: match.index }));
  try {
    return new Parser(tokens, text.length, lookUp, names).whole();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
