// Finds a program whose threads could not be pinned: the finding `not-pinned`.
import { lostProgram } from "../../metrics/tallies";
import type { Recording } from "../../model/recording";
import type { Finding } from "../../model/run";
import { findingOf } from "../findings/program-findings";
import type { Conditions } from "./activity";
import { nameCpus } from "./wording";

/** Such a program still inherits the list as a whole, so a list of one CPU pins it. */
export function notPinned({ pins }: Conditions, recording: Recording): Finding[] {
  const cpus = [...new Set(pins?.cpus)];
  // A signal may have ended a program before it loaded the probe. Without any process, `unprobed` says it all.
  const isLost = recording.processes.length > 0 && recording.exit.signal === null && lostProgram(recording);
  if (!isLost || cpus.length < 2) return [];
  return [
    findingOf("not-pinned", "warning", {
      reason: `The command started a program whose threads were not pinned, and could move among ${nameCpus(cpus)}. It is statically linked or set-user-ID, or its environment was cleared.`,
      remedy: "Link it dynamically, and keep LD_PRELOAD and RIDGELINE_RUN in its environment.",
    }),
  ];
}
