// Short words for the parts of a node, alike in drawings and in reports.
import { formatValue } from "../../metrics/format";
import type { Caches, CoreKind, Topology } from "../../model/node/topology";

/** In the binary units that caches and memory are built in: `32 KiB`, `1.25 MiB`. */
export function formatSize(bytes: number): string {
  const units = ["B", "KiB", "MiB", "GiB", "TiB"];
  const index = Math.min(units.length - 1, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  const scaled = bytes / 1024 ** index;
  return `${scaled >= 100 ? Math.round(scaled) : Number(scaled.toPrecision(3))} ${units[index] ?? ""}`;
}

/** `L1d`, `L1i`, `L2`. */
export function cacheName({ level, type }: Caches): string {
  return `L${level}${{ data: "d", instruction: "i", unified: "" }[type]}`;
}

/** What is known of it: `performance`, `up to 5.00 GHz`. */
export function describeCoreKind({ name, maxHertz }: CoreKind): string[] {
  return [
    ...(name === undefined ? [] : [name]),
    ...(maxHertz === undefined ? [] : [`up to ${formatValue(maxHertz, "Hz")}`]),
  ];
}

/** Never empty, though a source may give neither a CPU's name nor a host's. */
export function machineName({ cpuName, hostName, source }: Topology): string {
  return [cpuName, hostName, source?.split("/").at(-1)].find(Boolean) ?? "Node";
}
