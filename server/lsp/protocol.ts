// What the server adds to the Language Server Protocol. The extension shares this file, so it imports nothing.

export const commands = {
  /** Takes `RunArguments`. Answers when the run has ended, with the run, or with null where there is none. */
  run: "ridgeline.run",
  /** Ends the run of a document, given `RunArguments`, or else all runs. */
  cancel: "ridgeline.cancel",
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

export interface InitializationOptions {
  outputNotification?: boolean;
}
