// All that the passes over one program need to know.
import type { Machine, RunContext } from "../../machine/machine";
import type { Choice } from "../../metrics/turns";
import type { Setup } from "../../model/run";
import type { Observer } from "./observer";
import type { Plan } from "./plan";

export interface Assignment {
  machine: Machine;
  context: RunContext;
  observer: Observer;
  plan: Plan;
  /** The folder under which the run is stored. It is the plan's, unless the run is no part of the history. */
  root: string;
  choices: Choice[];
  setup: Setup;
  /** The program shares this process's standard input, output and error, in place of `Observer.programOutput`. */
  inheritStdio?: boolean;
  signal?: AbortSignal;
}
