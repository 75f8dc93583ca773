// Runs loops of known work under each group's counters, and remembers the events that miscount.
import {
  checkableLabels,
  describeDeviation,
  deviationsOf,
  parseKnownAmounts,
  type KnownAmount,
} from "../../analysis/self-check";
import type { Pass } from "../../machine/machine";
import { noCountedPass } from "../../metrics/counting/counted-pass";
import { combineRegions } from "../../metrics/regions";
import { gatherRegions } from "../../metrics/tallies";
import type { Deviation } from "../../model/node/diagnosis";
import { Problem } from "../../model/problem";
import type { Recording } from "../../model/recording";
import { resolveGroup, type TargetNode } from "../groups/resolve-groups";
import { writeUntrustedEvents, type UntrustedEvents } from "./untrusted-events";
import { scheduleGroups } from "../run/second-run/group-schedule";

export interface SelfCheckRequest extends TargetNode {
  signal?: AbortSignal;
}

/** On the job's first CPU, which on a hybrid CPU is of the fast kind. */
export async function runKnownWork(
  { machine, topology, signal }: SelfCheckRequest,
  keys: string[],
  pass: Pass,
): Promise<{ recording: Recording; known: KnownAmount[] }> {
  const { knownWork } = await machine.toolchain();
  const beyondCaches = Math.max(2 ** 26, ...topology.caches.map(({ bytes = 0 }) => 6 * bytes));
  let printed = "";
  const recording = await machine.run(
    {
      argv: [knownWork, String(beyondCaches), ...keys],
      cwd: "/",
      env: {},
      pins: String(topology.allowedCpus[0]),
      pass,
    },
    { input: "none", output: (text) => (printed += text), signal },
  );
  // Half a loop would pass for a miscount.
  if (signal?.aborted) throw new Problem("Trying out the machine was cancelled.");
  return { recording, known: parseKnownAmounts(printed) };
}

/** The result replaces that of the last self-check on this kind of node. `notes` say if it could not be stored. */
export async function selfCheck(
  node: SelfCheckRequest,
  root: string,
  groups: string[],
): Promise<{ deviations: Deviation[]; notes: string[] }> {
  const deviations: Deviation[] = [];
  const untrustedEvents: UntrustedEvents = {};
  for (const name of groups) {
    const resolvedGroup = await resolveGroup(node, root, name);
    const { group, events } = resolvedGroup;
    const keys = [...checkableLabels(group).keys()];
    const { recording, known } = await runKnownWork(node, keys, { kind: "timed", events: group.events });
    const uncounted = noCountedPass({ reason: "The self-check is of the counters alone." });
    const regions = combineRegions(
      gatherRegions(recording),
      uncounted,
      scheduleGroups([resolvedGroup], false, recording),
    );
    for (const deviation of deviationsOf(group, known, regions)) {
      deviations.push(deviation);
      const blamed =
        deviation.verdict === "failed" ? events.filter((event) => deviation.events.includes(event.name)) : [];
      for (const { encoding } of blamed) {
        untrustedEvents[encoding] ??=
          `In the self-check, ${deviation.metric} was off by ${describeDeviation(deviation)} on a loop of known work (${deviation.loop}).`;
      }
    }
  }
  const notes = await writeUntrustedEvents(node.topology, untrustedEvents).then(
    () => [],
    (error: unknown) => [(error as Problem).message],
  );
  return { deviations, notes };
}
