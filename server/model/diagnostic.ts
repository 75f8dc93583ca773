import { Problem } from "./problem";

/** A message about a place in a file, from a compiler, a linker or the reader of `ridgeline.json`. */
export interface Diagnostic {
  /** An absolute path. */
  file: string;
  /** 1-based, as is `column`. */
  line: number;
  column?: number;
  severity: "error" | "warning" | "note";
  message: string;
}

/** A failure whose details lie in files. */
export class DiagnosedProblem extends Problem {
  constructor(
    reason: string,
    remedy: string | undefined,
    readonly diagnostics: Diagnostic[],
  ) {
    super(reason, remedy);
  }
}
