// The notes that tell the user how a run's threads and memory were placed.
import { formatValue } from "../../metrics/format";
import { groupBy } from "../../model/grouping";
import type { PlacedThread, Placement, Sweep } from "../../model/results/placement";
import { capitalised, nameThreads } from "./wording";

function whereIs({ role, library, cpu, pinned }: PlacedThread): string {
  if (role === "helper") return `not pinned, helper of ${library ?? "the runtime"}`;
  if (role === "skipped") return "not pinned, by the skip mask";
  const place = pinned ? `CPU ${cpu ?? "?"}` : "not pinned";
  return role === "pool" ? `${place}, in the pool of ${library ?? "a library"}` : place;
}

function sweepNote({ bytesBefore, bytesAfter }: Sweep): string {
  const [before, after] = [formatValue(bytesBefore, "B"), formatValue(bytesAfter, "B")];
  const limits = bytesAfter > bytesBefore / 2 ? " It leaves a reserve, and keeps to the job's memory limit." : "";
  return `The sweep found ${before} of page cache and left ${after}.${limits}`;
}

/** Threads are only listed for a run with pins. */
export function placementNotes({ threads, sweep }: Placement, hasPins: boolean): string[] {
  const withProcess = threads.some(({ process }) => process > 0);
  const lines = [...groupBy(hasPins ? threads : [], whereIs)].map(
    ([place, group]) => `${capitalised(nameThreads(group, withProcess))}: ${place}`,
  );
  return [...(sweep ? [sweepNote(sweep)] : []), ...lines];
}
