// What the server adds to the Language Server Protocol. The extension shares this file, so it imports only types.
import type { Colouring } from "../charts/cpu-colouring";
import type { Box } from "../charts/topology-layout";
import type { Drawing } from "../charts/topology-panel";
import type { SettingsChange } from "../model/config";
import type { OfferedGroup } from "../model/group";
import type { Timeline } from "../model/monitoring";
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
  /** An interval such as 50ms, in place of the settings' `timeline`. */
  timeline?: string;
}

/** Carries `TimelineParams` while a run records one. */
export const timelineNotification = "ridgeline/timeline";

export interface TimelineParams {
  /** The name of what is run. */
  title: string;
  /** One without times begins a new timeline, and the others continue it. */
  part: Timeline;
}

/** The language id under which a client opens group files. */
export const groupLanguage = "ridgeline-group";

/** Carries `OutputParams`. A client asks for it with `InitializationOptions`; the others get `window/logMessage`. */
export const outputNotification = "ridgeline/output";

export interface OutputParams {
  /** Commands, and what the build and the program print. It need not end at the end of a line. */
  text: string;
}

export interface ConfigureArguments extends Pick<RunArguments, "uri"> {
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
  group?: string | string[];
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

export interface Requests extends TopologyRequests {
  /** `chosen` is what the settings name. */
  "ridgeline/groups": { params: RunArguments; result: { groups: OfferedGroup[]; chosen: string[] } };
  /** Gives a page of Markdown. */
  "ridgeline/doctor": { params: { uri?: string }; result: string };
}

export interface InitializationOptions {
  /** The client's command that lets the user choose a group. It takes `RunArguments`, and gets a lens. */
  chooseGroupCommand?: string;
  saveRequest?: boolean;
  outputNotification?: boolean;
}
