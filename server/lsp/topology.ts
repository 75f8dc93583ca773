// The requests behind the topology panel.
import { z } from "zod";
import { colourCpus } from "../charts/cpu-colouring";
import { panelDrawing } from "../charts/topology-panel";
import { localMachine } from "../machine/local";
import { describePins, pinPresets } from "../workspace/pin-choice";
import { answer, fileUri } from "./answers";
import { configureSchema } from "./fixes";
import type { Session } from "./session";

const source = z.string().optional();
const name = z.string().optional();

export function addTopologyRequests({ connection, results, settings }: Session): void {
  const machine = localMachine();

  answer(
    connection,
    "ridgeline/topology",
    z.object({ source, width: z.number(), withValues: z.boolean() }),
    async (params) => {
      const topology = await machine.topology(params.source);
      const drawing = panelDrawing(topology, params.width, params.withValues);
      return { drawing, presets: await pinPresets(machine, topology) };
    },
  );
  answer(connection, "ridgeline/pins", z.object({ source, pins: z.string().or(z.array(z.number().int())) }), (params) =>
    describePins(machine, params.pins, params.source),
  );
  answer(connection, "ridgeline/cpuColouring", z.object({ source, region: name, metric: name }), (params) => {
    const newest = results.shown().find(({ run }) => run.modelled?.topology.source === params.source);
    return Promise.resolve((newest && colourCpus(newest.run, params)) ?? null);
  });
  answer(connection, "ridgeline/pinSettings", z.object({ uri: fileUri }), ({ uri }) => settings.read(uri));
  answer(connection, "ridgeline/configure", configureSchema, (params) => settings.change(params.uri, params.settings));
}
