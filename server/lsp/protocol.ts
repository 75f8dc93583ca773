// What the server adds to the Language Server Protocol. The extension shares this file, so it imports only types.
import type { Colouring } from "../charts/cpu-colouring";
import type { Box } from "../charts/topology-layout";
import type { Drawing } from "../charts/topology-panel";
import type { SettingsChange } from "../model/config";
import type { Obstacle } from "../model/problem";
import type { PinChoice, PinPreset } from "../model/topology";

export type { Box, Colouring, Drawing };

export const commands = {
  /** Takes `RunArguments`. Answers when the run has ended, with the run, or with null where there is none. */
  run: "ridgeline.run",
  /** Ends the run of a document, given `RunArguments`, or else all runs. */
  cancel: "ridgeline.cancel",
  /** Takes `ConfigureArguments`, and tells the user what became of it. Quick fixes use it. */
  applyFix: "ridgeline.applyFix",
} as const;

export interface RunArguments {
  /** A source file, a ridgeline.json or its folder. */
  uri: string;
}

/** Carries `OutputParams`. A client asks for it with `InitializationOptions`; the others get `window/logMessage`. */
export const outputNotification = "ridgeline/output";

export interface OutputParams {
  /** Commands, and what the build and the program print. It need not end at the end of a line. */
  text: string;
}

export interface ConfigureArguments extends RunArguments {
  settings: SettingsChange;
}

/** Asks the client to save the document `{ uri }`, and answers whether it did. */
export const saveRequest = "ridgeline/save";

/** The settings or the results have changed, so that `TopologyRequests` may have new answers. */
export const refreshTopologyNotification = "ridgeline/refreshTopology";

export interface PinSettings {
  /** The `ridgeline.json` in force, or where a new one would go. */
  file: string;
  pins?: string;
  /** The machine that those pins are for, if it is not this one. */
  source?: string;
  /** Why the settings could not be read. */
  mistake?: string;
}

/** What the user can mend is an answer, not an error of the protocol. */
export type Answer<Result> = { result: Result } | { obstacle: Obstacle };

/** Each is met with an `Answer`. `source` is another machine: the path of an hwloc XML file, or a description. */
export interface TopologyRequests {
  "ridgeline/topology": {
    params: { source?: string; width: number; withValues: boolean };
    result: { drawing: Drawing; presets: PinPreset[] };
  };
  "ridgeline/pins": { params: { source?: string; pins: string | number[] }; result: PinChoice };
  /** From the newest run on that machine, if there is one. */
  "ridgeline/cpuColouring": { params: { source?: string; region?: string; metric?: string }; result: Colouring | null };
  "ridgeline/pinSettings": { params: RunArguments; result: PinSettings };
  /** Gives the path of the file that was changed. */
  "ridgeline/configure": { params: ConfigureArguments; result: string };
}

export interface InitializationOptions {
  saveRequest?: boolean;
  outputNotification?: boolean;
}
