// The environment variables that tell the probe to record or to replay clocks and seeds.
import type { Replay } from "./machine";

/** As in native/protocol/plan.hpp. They are always set, so that a run inside another one does not inherit them. */
export function replayVariables(replay: Replay | undefined, sandbox = ""): Record<string, string> {
  return {
    RIDGELINE_REPLAY: replay?.directory ?? "",
    RIDGELINE_LINKS: replay?.links ?? "",
    RIDGELINE_SANDBOX: sandbox,
  };
}
