// Groups and their values, without a node.
import assert from "node:assert/strict";
import { composeGroup } from "../../../server/metrics/groups/compose";
import type { Scope } from "../../../server/metrics/groups/evaluate";
import { parseGroupFile } from "../../../server/metrics/groups/group-file";
import type { Group } from "../../../server/model/results/group";
import type { Metric } from "../../../server/model/metric";
import { groupsIn, shippedFolders } from "../../../server/workspace/groups/group-folders";
import { readGroup } from "../../../server/workspace/groups/group-reader";

export function groupOf(text: string, ...included: Group[]): Group {
  const file = parseGroupFile(text);
  assert.deepEqual(file.mistakes, []);
  return composeGroup("TEST", file, included);
}

/** Those that serve a CPU model. */
export async function shippedGroups(model: string): Promise<Group[]> {
  const known = await groupsIn(shippedFolders(model));
  const visible = known.filter((at) => known.find(({ name }) => name === at.name) === at);
  const readings = await Promise.all(visible.map((at) => readGroup(at, known)));
  assert.deepEqual(
    readings.flatMap(({ diagnostics }) => diagnostics),
    [],
  );
  return readings.map(({ group }) => group);
}

type Values = Partial<Record<string, number | Metric>>;

/** Two seconds on a 2 GHz node. What is not given is unavailable. */
export function scopeOf(events: Values, counts: Values = {}): Scope {
  const reader = (values: Values, source: "measured" | "counted") => (name: string) => {
    const value = values[name] ?? { value: null, source: "unavailable" as const, reason: `No ${name}.` };
    return typeof value === "number" ? { value, unit: "count", source } : value;
  };
  return {
    time: { value: 2, unit: "s", source: "measured" },
    event: reader(events, "measured"),
    counted: reader(counts, "counted"),
    nominalHertz: 2e9,
    sockets: 2,
    numaNodes: 4,
  };
}
