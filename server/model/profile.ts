// What one pass knows of source lines: samples from the timed pass, counts from the counting pass.

/** `samples`, and the names of `native/protocol/counting/counts.hpp`. What is 0 is left out. */
export type Cost = Partial<Record<string, number>>;

export interface ProfiledLine {
  file: string;
  line: number;
  /** When the executable or library with this line was written, in seconds since 1970. */
  built: number;
  executions: number;
  /** Of the line's own instructions. Over all lines and functions, these add up to the total. */
  own: Cost;
  /** With all that was inlined into the line. */
  inclusive: Cost;
}

/** Code that belongs to no line. */
export interface ProfiledFunction {
  /** The path of an executable or a library. Empty for code that was made at run time. */
  module: string;
  /** Empty for all of a module's code that has no symbol. */
  name: string;
  hasDebugInfo: boolean;
  own: Cost;
}

/** Instructions that follow each other and ran equally often: mostly the body of an inner loop. */
export interface HotStretch {
  /** In hexadecimal. */
  code: string;
  executions: number;
  cost: Cost;
  /** The source lines of the instructions, and the lines into which they were inlined. */
  sites: { file: string; line: number }[];
}

export interface Profile {
  lines: ProfiledLine[];
  functions: ProfiledFunction[];
  /** Of the counting pass, the heaviest first. */
  hot?: HotStretch[];
  /** The counts of all processes, with those that no line has. Empty in the timed pass. */
  totals: Cost;
  /** The CPU time that one sample stands for. This and the rest are 0 in the counting pass. */
  samplePeriod: number;
  lostSamples: number;
  /** CPU time in the kernel, which is not sampled. */
  kernelTime: number;
}
