// What a compiler says about the loops of one source file.

export interface LoopReport {
  /** Clang gives the line of the `for`. GCC gives that of the loop's exit, which is mostly the same. */
  line: number;
  isVectorised: boolean;
  /** In the compiler's words and order, each once. */
  messages: string[];
}

export interface VectorisationReport {
  compiler: { name: "gcc" | "gfortran" | "clang"; version: number };
  /** The options that affect the code. */
  options: string[];
  /** With `code`, the program's macros are unknown. With `none`, so are its options, and `-O2` stands in for them. */
  known: "all" | "code" | "none";
  /** The program was optimised across files, which one file alone cannot show. */
  isLinkTimeOptimised: boolean;
  /** A loop that was inlined or instantiated several times has a report for each. */
  loops: LoopReport[];
  /** The functions that GCC names as in its way, and the lines that call them. */
  calls: { line: number; name: string }[];
}

/** The option with which the compiler does not look at loops at all, if there is one. The last option wins. */
export function whyNotTried({
  compiler,
  options,
}: Pick<VectorisationReport, "compiler" | "options">): string | undefined {
  const level = options.findLast((option) => option.startsWith("-O")) ?? "-O0";
  const choice = options.findLast((option) => /^-f(?:no-)?(?:tree-(?:loop-)?)?vectorize$/.test(option));
  if (level === "-O0") return level;
  if (choice !== undefined) return choice.startsWith("-fno-") ? choice : undefined;
  const idle = compiler.name === "clang" ? /^-O[1gz]?$/ : compiler.version < 12 ? /^-O[12sgz]?$/ : /^-O[1sgz]?$/;
  return idle.test(level) ? level : undefined;
}
