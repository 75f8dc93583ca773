// A node laid out for the editor's panel, which gives the boxes their colours and makes them respond.
import type { Topology } from "../../model/node/topology";
import { type Box, cpuDigits, layOut, type Scale } from "./topology-layout";

export interface Drawing {
  root: Box;
  scale: Scale;
  /** A CPU's box has a third line, for a value. */
  roomy: boolean;
  /** The CPUs that the job may use, by core. No core is empty. */
  cores: number[][];
}

const mostRoomyCpus = 32;

function usableCores({ cores, allowedCpus }: Topology): number[][] {
  const allowed = new Set(allowedCpus);
  return cores.map((core) => core.filter((cpu) => allowed.has(cpu))).filter((core) => core.length > 0);
}

/** `width` is in pixels. Values need room, which only a small machine can spare. */
export function panelDrawing(topology: Topology, width: number, withValues: boolean): Drawing {
  const roomy = withValues && topology.cores.flat().length <= mostRoomyCpus;
  const scale: Scale = {
    character: { width: 6.7, height: 16 },
    cpu: roomy ? { width: 84, height: 46 } : { width: cpuDigits(topology) > 3 ? 34 : 28, height: 30 },
    padding: { side: 6, top: 3, bottom: 6 },
    belowCaption: 3,
    corePadding: 2,
    gaps: { core: 5, cpu: 1, across: 6, down: 6 },
  };
  return { root: layOut(topology, scale, width), scale, roomy, cores: usableCores(topology) };
}
