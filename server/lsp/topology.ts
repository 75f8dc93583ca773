// The requests behind the topology panel.
import { ErrorCodes, ResponseError } from "vscode-languageserver/node";
import { z } from "zod";
import { colourCpus } from "../charts/cpu-colouring";
import { panelDrawing } from "../charts/topology-panel";
import { localMachine } from "../machine/local";
import { Problem } from "../model/problem";
import { describePins, pinPresets } from "../workspace/pin-choice";
import { configureSchema } from "./fixes";
import type { Answer, TopologyRequests } from "./protocol";
import type { Session } from "./session";

const source = z.string().optional();
const name = z.string().optional();

export function addTopologyRequests({ connection, results, settings }: Session): void {
  const machine = localMachine();

  function answer<Method extends keyof TopologyRequests>(
    method: Method,
    schema: z.ZodType<TopologyRequests[Method]["params"]>,
    work: (params: TopologyRequests[Method]["params"]) => Promise<TopologyRequests[Method]["result"]>,
  ): void {
    connection.onRequest(method, async (params: unknown): Promise<Answer<unknown>> => {
      const parsed = schema.safeParse(params);
      if (!parsed.success) throw new ResponseError(ErrorCodes.InvalidParams, z.prettifyError(parsed.error));
      try {
        return { result: await work(parsed.data) };
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return { obstacle: { reason: error.reason, remedy: error.remedy, span: error.span } };
      }
    });
  }

  answer("ridgeline/topology", z.object({ source, width: z.number(), withValues: z.boolean() }), async (params) => {
    const topology = await machine.topology(params.source);
    const drawing = panelDrawing(topology, params.width, params.withValues);
    return { drawing, presets: await pinPresets(machine, topology) };
  });
  answer("ridgeline/pins", z.object({ source, pins: z.string().or(z.array(z.number().int())) }), (params) =>
    describePins(machine, params.pins, params.source),
  );
  answer("ridgeline/cpuColouring", z.object({ source, region: name, metric: name }), (params) => {
    const newest = results.all().find(({ run }) => run.modelled?.topology.source === params.source);
    return Promise.resolve((newest && colourCpus(newest.run, params)) ?? null);
  });
  answer("ridgeline/pinSettings", z.object({ uri: z.string().startsWith("file:") }), ({ uri }) => settings.read(uri));
  answer("ridgeline/configure", configureSchema, (params) => settings.change(params.uri, params.settings));
}
