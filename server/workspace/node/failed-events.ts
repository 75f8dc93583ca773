// The events that failed the self-check, kept for each kind of node, since a home folder may serve a whole cluster.
import path from "node:path";
import * as z from "zod";
import { userFolder } from "../../machine/user-folders";
import type { Topology } from "../../model/node/topology";
import { keep, readKept } from "../store/kept-file";

/** By `ResolvedEvent.encoding`: what the self-check saw. */
export type Distrust = Partial<Record<string, string>>;

const fileSchema = z.object({ untrusted: z.record(z.string(), z.string()) });

/** A login node's findings hold for the compute nodes that have its CPU. */
function fileOf({ cpuName, architecture }: Topology): string {
  const kind = `${architecture} ${cpuName}`.trim().replace(/\W+/g, "-");
  return path.join(userFolder("STATE", "self-check"), `${kind}.json`);
}

export async function readDistrust(topology: Topology): Promise<Distrust> {
  return (await readKept(fileOf(topology), fileSchema))?.untrusted ?? {};
}

export function writeDistrust(topology: Topology, untrusted: Distrust): Promise<void> {
  return keep(fileOf(topology), { untrusted }, "the self-check's verdict", "XDG_STATE_HOME");
}
