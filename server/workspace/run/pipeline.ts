// What the passes of one run share, beyond their inputs.
import type { PassInputs } from "./pass-inputs";
import type { ProgramRunner } from "./program-runner";
import type { Publisher } from "./publisher";
import type { ReplayableInput } from "./second-run/input";

export interface Pipeline extends PassInputs {
  runner: ProgramRunner;
  publisher: Publisher;
  /** The program's standard input. */
  input: ReplayableInput;
}
