// The use case behind `ridgeline topology`.
import type { Machine } from "../../machine/machine";
import { unavailable } from "../../metrics/arithmetic";
import type { Metric } from "../../model/metric";
import { Problem } from "../../model/problem";
import type { Topology } from "../../model/node/topology";

/** The format of `ridgeline topology --json`. */
export interface TopologyWithClock extends Topology {
  clock: Metric;
}

async function measureClock(machine: Machine): Promise<Metric> {
  try {
    return {
      value: await machine.measureClock(),
      unit: "Hz",
      source: "measured",
      note: "One busy core, with scalar code.",
    };
  } catch (error) {
    if (error instanceof Problem) return unavailable({ reason: error.reason });
    throw error;
  }
}

/** The topology of the machine or of `source`, and its clock. */
export async function topologyWithClock(machine: Machine, source?: string): Promise<TopologyWithClock> {
  const topology = await machine.topology(source);
  const clock =
    source === undefined
      ? await measureClock(machine)
      : unavailable({ reason: "It can only be measured on that machine." });
  return { ...topology, clock };
}
