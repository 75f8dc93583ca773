// The events that failed the self-check, kept for each kind of node, since a home folder may serve a whole cluster.
import path from "node:path";
import * as z from "zod";
import { userFolder } from "../../machine/user-folders";
import type { Topology } from "../../model/node/topology";
import { writeCacheFile, readCacheFile } from "../store/cache-file";

/** By `ResolvedEvent.encoding`: what the self-check saw. */
export type UntrustedEvents = Partial<Record<string, string>>;

const fileSchema = z.object({ untrusted: z.record(z.string(), z.string()) });

/** A login node's findings hold for the compute nodes that have its CPU. */
function fileOf({ cpuName, architecture }: Topology): string {
  const kind = `${architecture} ${cpuName}`.trim().replace(/\W+/g, "-");
  return path.join(userFolder("STATE", "self-check"), `${kind}.json`);
}

export async function readUntrustedEvents(topology: Topology): Promise<UntrustedEvents> {
  return (await readCacheFile(fileOf(topology), fileSchema))?.untrusted ?? {};
}

export function writeUntrustedEvents(topology: Topology, untrusted: UntrustedEvents): Promise<void> {
  return writeCacheFile(fileOf(topology), { untrusted }, "the self-check's verdict", "XDG_STATE_HOME");
}
