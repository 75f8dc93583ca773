// Reads what GCC and Clang print about their vectorisers, a line at a time, since GCC prints megabytes.
import type { LoopReport, VectorisationReport } from "../../model/vectorisation-report";

/** GCC's report for users has only the reason of its last attempt, with the narrowest vectors, which mostly misleads. */
export const reportOptions = {
  gcc: ["-fopt-info-vec-all-internals"],
  clang: [
    ...["-Rpass", "-Rpass-missed", "-Rpass-analysis"].map((option) => `${option}=loop-vectorize`),
    ...["-fno-caret-diagnostics", "-fno-color-diagnostics", "-fno-crash-diagnostics"],
  ],
};

const most = { messages: 60, characters: 240 };

export class RemarkReader {
  readonly loops: LoopReport[] = [];
  readonly calls: VectorisationReport["calls"] = [];
  /** The loop that GCC is analysing. */
  private open: LoopReport | undefined;
  /** Clang gives the reasons first, and then the loop. */
  private reasons: string[] = [];

  /** `isWanted` picks the one file among all that a unit includes. */
  constructor(private readonly isWanted: (file: string) => boolean) {}

  read(text: string): void {
    const [, analysed, start] = /^Analyzing loop at (.+):(\d+)$/.exec(text) ?? [];
    if (analysed !== undefined) {
      this.open = this.isWanted(analysed) ? { line: Number(start), isVectorised: false, messages: [] } : undefined;
      if (this.open) this.loops.push(this.open);
      return;
    }
    const [, file = "", line, kind, words = ""] =
      /^(.+?):(\d+):\d+: (missed|note|optimized|remark): +(.*)/.exec(text) ?? [];
    const message = words.replace(/ \[-Rpass.*/, "").slice(0, most.characters);
    if (kind === "remark") this.readClang(file, Number(line), message);
    else if (kind !== undefined) this.readGcc(file, Number(line), kind, message);
  }

  private readClang(file: string, line: number, message: string): void {
    const isVectorised = message.startsWith("vectorized loop");
    if (!isVectorised && !/^(?:loop not vectorized(?: \(|$)|interleaved loop)/.test(message)) {
      this.reasons.push(message);
      return;
    }
    const messages = [...new Set([...this.reasons, message])].slice(0, most.messages);
    if (this.isWanted(file)) this.loops.push({ line, isVectorised, messages });
    this.reasons = [];
  }

  private readGcc(file: string, line: number, kind: string, message: string): void {
    const name = /^statement clobbers memory: (?:\S+ = )?([A-Za-z_][^\s(]*) \(/.exec(message)?.[1];
    if (
      name !== undefined &&
      this.isWanted(file) &&
      !this.calls.some((call) => call.line === line && call.name === name)
    )
      this.calls.push({ line, name });
    const { open } = this;
    if (open === undefined) return;
    open.isVectorised ||= message.startsWith("loop vectorized");
    const isTelling = kind !== "note" || /in-order|^Considering outer-loop/.test(message);
    if (isTelling && open.messages.length < most.messages && !open.messages.includes(message))
      open.messages.push(message);
    // What follows is about the code between the loops.
    if (/^(?:couldn't vectorize loop|vectorized \d+ loops? in function)/.test(message)) this.open = undefined;
  }
}
