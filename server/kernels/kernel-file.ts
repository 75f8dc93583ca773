// Reads a kernel file: settings, then the word `loop`, then instructions. docs/guides/benchmarks.md has the format.
import { DiagnosedProblem, type Diagnostic } from "../model/diagnostic";
import { withHint } from "../model/spelling";
import { kernelName, precisions, type Instruction, type Kernel } from "./kernel";
import { accessesOf, flopsPerIteration } from "./work";

/** So many that every instruction set has the registers for them. */
const most = { streams: 9, values: 14, unroll: 32, repeat: 256, instructions: 4096 };

/** A mistake in the line that is being read. */
export class Mistake extends Error {}

/** Reads each line, without its comment, and goes on after a `Mistake`. */
export function readLines(file: string, text: string, read: (content: string, line: number) => void): Diagnostic[] {
  return text.split(/\r\n|\r|\n/).flatMap((whole, index): Diagnostic[] => {
    const content = whole.replace(/(?:#|\/\/).*/s, "").trim();
    try {
      if (content !== "") read(content, index + 1);
      return [];
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      return [{ file, line: index + 1, severity: "error", message: error.message }];
    }
  });
}

export function rejectMistakes(diagnostics: Diagnostic[]): void {
  if (diagnostics.length === 0) return;
  const lines = diagnostics.map(({ file, line, message }) => `${file}:${line}: ${message}`);
  throw new DiagnosedProblem(["The kernel has mistakes.", ...lines].join("\n"), undefined, diagnostics);
}

export function wholeNumber(word: string | undefined, least: number, greatest: number): number {
  const value = /^\d+$/.test(word ?? "") ? Number(word) : NaN;
  if (value >= least && value <= greatest) return value;
  throw new Mistake(`Write a whole number from ${least} to ${greatest}.`);
}

function oneOf<Word extends string>(word: string | undefined, choices: readonly Word[]): Word {
  const choice = choices.find((each) => each === word);
  if (choice === undefined)
    throw new Mistake(withHint(`"${word ?? ""}" is none of ${choices.join(", ")}.`, word ?? "", choices));
  return choice;
}

const settings = "summary streams type step constant accumulator chains unroll flops bytes loop".split(" ");
/** Of the settings that take no list. */
const mostValues = new Map(Object.entries({ loop: 0, step: 1, chains: 1, unroll: 1, flops: 1, bytes: 1 }));
const operandsOf = { load: 2, store: 2, chase: 1, add: 3, sub: 3, mul: 3, div: 3, fma: 3, madd: 3 };
const operations = Object.keys(operandsOf) as Instruction["operation"][];

class Reader {
  readonly kernel: Kernel;
  /** What the file claims of an iteration in double precision. */
  readonly claims: { key: "flops" | "bytes"; value: number; line: number }[] = [];
  private readonly temporaries = new Set<string>();
  private isInLoop = false;

  constructor(name: string) {
    const defaults = { summary: "", step: "element", chains: Infinity, unroll: 8 } as const;
    const [constants, accumulators] = [new Map<string, number>(), new Map<string, number>()];
    this.kernel = { name, ...defaults, precisions: [...precisions], streams: [], constants, accumulators, loop: [] };
  }

  read(content: string, line: number): void {
    const words = content.split(/[\s,]+/).filter(Boolean);
    if (!this.isInLoop) {
      this.setting(words, content, line);
      return;
    }
    const count = words[0] === "repeat" ? wholeNumber(words.splice(0, 2)[1], 1, most.repeat) : 1;
    const instruction = this.instruction(words);
    if (this.kernel.loop.length + count > most.instructions) {
      throw new Mistake(`A loop has at most ${most.instructions} instructions.`);
    }
    this.kernel.loop.push(...Array<Instruction>(count).fill(instruction));
  }

  private setting([word, ...values]: string[], content: string, line: number): void {
    const { kernel } = this;
    // Even in another case, or each instruction would be a mistake too.
    this.isInLoop = word?.toLowerCase() === "loop";
    const key = oneOf(word, settings);
    const extra = values[mostValues.get(key) ?? values.length];
    if (extra !== undefined) throw new Mistake(`Expected the end of the line, but found "${extra}".`);
    if (key === "summary") kernel.summary = content.slice(content.indexOf(key) + key.length).trim();
    if (key === "step") kernel.step = oneOf(values[0], ["element", "line"]);
    if (key === "chains" || key === "unroll") kernel[key] = wholeNumber(values[0], 1, most.unroll);
    if (key === "flops" || key === "bytes") this.claims.push({ key, value: wholeNumber(values[0], 0, 1e6), line });
    if (key === "type") kernel.precisions = [values[0], ...values.slice(1)].map((each) => oneOf(each, precisions));
    if (key === "streams") {
      if (kernel.streams.length + values.length > most.streams)
        throw new Mistake(`A kernel has at most ${most.streams} streams.`);
      for (const name of values) kernel.streams.push(this.newName(name));
    }
    if (key === "constant" || key === "accumulator") {
      const value = values.length === 2 ? Number(values[1]) : NaN;
      if (!Number.isFinite(Math.fround(value))) throw new Mistake(`Write a name and a number, like "${key} s 1.5".`);
      kernel[`${key}s`].set(this.newValue(values[0] ?? ""), value);
    }
  }

  private instruction([word, ...operands]: string[]): Instruction {
    const operation = oneOf(word, operations);
    const [first = "", second = "", third = ""] = operands;
    if (operands.length !== operandsOf[operation]) {
      throw new Mistake(`${operation} takes ${["one operand", "two operands"][operandsOf[operation] - 1] ?? "three"}.`);
    }
    if (operation === "store") return { operation, stream: this.stream(first), source: this.value(second) };
    if (operation === "load") return { operation, stream: this.stream(second), target: this.target(first) };
    if (operation === "chase") {
      if (this.kernel.step !== "line") throw new Mistake('chase needs "step line".');
      return { operation, stream: this.stream(first) };
    }
    if (operation === "fma" || operation === "madd") this.value(first, first);
    const right = this.kernel.streams.includes(third) ? third : this.value(third, first);
    return { operation, left: this.value(second, first), right, target: this.target(first) };
  }

  private values(): string[] {
    return [...this.kernel.constants.keys(), ...this.kernel.accumulators.keys(), ...this.temporaries];
  }

  private newName(name: string): string {
    if (!/^[A-Za-z]\w*$/.test(name)) throw new Mistake(`"${name}" is no name. Begin it with a letter.`);
    if ([...this.kernel.streams, ...this.values()].includes(name)) throw new Mistake(`The name ${name} is taken.`);
    return name;
  }

  private newValue(name: string): string {
    if (this.values().length === most.values) throw new Mistake(`A kernel has at most ${most.values} values.`);
    return this.newName(name);
  }

  private stream(name: string): string {
    if (this.kernel.streams.includes(name)) return name;
    throw new Mistake(withHint(`${name} is not among the streams.`, name, this.kernel.streams));
  }

  private value(name: string, target?: string): string {
    if (this.kernel.streams.includes(name)) throw new Mistake(`The stream ${name} cannot stand here. Load it first.`);
    if (!this.values().includes(name))
      throw new Mistake(withHint(`${name} has no value yet.`, name, [...this.values(), ...this.kernel.streams]));
    if (this.kernel.accumulators.has(name) && name !== target) {
      throw new Mistake(`The accumulator ${name} can only be read by an instruction that updates it.`);
    }
    return name;
  }

  private target(name: string): string {
    if (this.kernel.streams.includes(name)) throw new Mistake(`Only store writes to the stream ${name}.`);
    if (this.kernel.constants.has(name)) throw new Mistake(`${name} is a constant.`);
    if (!this.values().includes(name)) this.temporaries.add(this.newValue(name));
    return name;
  }
}

/** What it could read, and the mistakes. */
export function parseKernel(file: string, text: string): { kernel: Kernel; diagnostics: Diagnostic[] } {
  const reader = new Reader(kernelName(file));
  const { kernel, claims } = reader;
  const diagnostics = readLines(file, text, (content, line) => reader.read(content, line));
  if (diagnostics.length > 0) return { kernel, diagnostics };

  const complain = (line: number, message: string) => diagnostics.push({ file, line, severity: "error", message });
  const chases = kernel.loop.filter(({ operation }) => operation === "chase");
  if (kernel.loop.length === 0) complain(1, 'There are no instructions. They follow a line that says "loop".');
  if (chases.length > 0 && kernel.loop.length > 1) complain(1, "chase must be the loop's only instruction.");
  const { read, written } = accessesOf(kernel, kernel.precisions.includes("double") ? "double" : "single", false);
  const actual = { flops: flopsPerIteration(kernel), bytes: read + written };
  for (const { key, value, line } of claims) {
    if (value !== actual[key]) complain(line, `The loop has ${actual[key]} ${key} per iteration, not ${value}.`);
  }
  return { kernel, diagnostics };
}

/** Mistakes are a `Problem`. */
export function kernelOf(file: string, text: string): Kernel {
  const { kernel, diagnostics } = parseKernel(file, text);
  rejectMistakes(diagnostics);
  return kernel;
}
