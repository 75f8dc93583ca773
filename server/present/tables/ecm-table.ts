// A region's ECM model, beside its measurement.
import { formatCount, formatMetric } from "../../metrics/format";
import { explain } from "../../model/problem";
import type { Ecm } from "../../model/results/ecm";
import { levelNames } from "../../model/node/roofs";
import type { Region } from "../../model/run";
import { numbers, words, type NotedTable } from "./text-table";

function describeSaturation({ saturationCores, domainCores }: Ecm): string {
  if (saturationCores.value === null) return explain(saturationCores);
  return saturationCores.value <= domainCores
    ? `Memory saturates at ~${saturationCores.value} of a NUMA domain's ${formatCount(domainCores, "core")}.`
    : `A NUMA domain's ${formatCount(domainCores, "core")} would not saturate its memory.`;
}

/** One, or none for a region without the model. */
export function ecmTables({ ecm, metrics }: Region): NotedTable[] {
  if (ecm === undefined) return [];
  const { inCore, transfers, singleCoreTime, threads, time } = ecm;
  const measured = metrics.time ? formatMetric(metrics.time) : "";
  const serial = transfers.filter((each) => each.serial).map(({ level }) => levelNames[level]);
  const rows = [
    ["In core", formatMetric(inCore), ""],
    ...transfers.map((each) => [`${levelNames[each.level]} transfers`, formatMetric(each.time), ""]),
    ["One core", formatMetric(singleCoreTime), threads === 1 ? measured : ""],
    ...(threads === 1 ? [] : [[formatCount(threads, "thread"), formatMetric(time), measured]]),
  ];
  const rule =
    serial.length > 1 ? `The transfers of ${serial.join(" + ")} add up, and all else overlaps.` : "All parts overlap.";
  const columns = [words("ECM model"), numbers("Estimated"), numbers("Measured")];
  return [
    {
      columns,
      rows,
      note: [describeSaturation(ecm), rule, inCore.note, singleCoreTime.note].filter(Boolean).join(" "),
    },
  ];
}
