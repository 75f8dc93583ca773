// The inputs that all passes over one program share.
import type { Machine, RunContext } from "../../machine/machine";
import type { ResolvedGroup } from "../../metrics/group-readings";
import type { Setup } from "../../model/run";
import type { Observer } from "./observer";
import type { Plan } from "./plan";

export interface PassInputs {
  machine: Machine;
  context: RunContext;
  observer: Observer;
  plan: Plan;
  /** The folder under which the run is stored. It is the plan's, unless the run is no part of the history. */
  root: string;
  resolvedGroups: ResolvedGroup[];
  setup: Setup;
  /** The program shares this process's standard input, output and error, in place of `Observer.programOutput`. */
  inheritStdio?: boolean;
  signal?: AbortSignal;
}
