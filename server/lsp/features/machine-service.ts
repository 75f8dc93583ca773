// Serves this node's `Machine` to a client on another computer.
import type { CancellationToken, Connection } from "vscode-languageserver/node";
import * as z from "zod";
import { reportedElsewhere, tolerate } from "../../log/tolerated-errors";
import { localMachine } from "../../machine/local";
import type { ChildIo as ProgramConnection } from "../../machine/machine";
import * as wire from "../../machine/remote/wire";
import { Problem } from "../../model/problem";

/** The arguments are those of a client of the same version, which has checked what its user gave. */
const callSchema = z.object({
  id: z.number(),
  method: z.enum(wire.methods),
  args: z.array(z.unknown()),
  connection: z
    .object({ input: z.literal("none").or(z.object({ file: z.string() })), intervals: z.boolean() })
    .optional(),
});

/** A program that prints faster than the network carries is slowed down, and not buffered without end. */
const mostUnsentPieces = 32;

export class MachineService {
  private readonly machine = localMachine();
  private readonly calls = new Set<Promise<unknown>>();
  private readonly scratches = new Set<string>();
  private readonly stopping = new AbortController();
  private silence: NodeJS.Timeout | undefined;

  /** `onSilence` is called when a client that has been sending pings no longer does. */
  constructor(
    private readonly connection: Connection,
    onSilence: () => void,
  ) {
    connection.onRequest(wire.pingRequest, () => {
      clearTimeout(this.silence);
      this.silence = setTimeout(onSilence, 1000 * wire.silenceSeconds);
      return Date.now();
    });
    connection.onRequest(wire.callRequest, async (params: unknown, token: CancellationToken) => {
      const call = this.perform(callSchema.parse(params), token);
      this.calls.add(call);
      const outcome = await call.finally(() => this.calls.delete(call));
      // The client is to hear that the job or the server ended, and not that its program got a signal.
      return this.stopping.signal.aborted ? new Promise<never>(() => undefined) : outcome;
    });
  }

  get isBusy(): boolean {
    return this.calls.size > 0;
  }

  /** Ends the client's programs, and removes its files. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([...this.calls].map((call) => call.catch(reportedElsewhere)));
    const remove = (directory: string) =>
      this.machine.removeScratch(directory).catch(tolerate(`Cannot remove ${directory}`));
    await Promise.all([...this.scratches].map(remove));
  }

  private async perform({ id, method, args, connection }: wire.Call, token: CancellationToken): Promise<wire.Outcome> {
    // JSON has made null of an argument that was left out.
    const given = args.map((value) => value ?? undefined);
    try {
      const all = connection ? [...given, this.connect(id, connection, token)] : given;
      const result = await wire.invoke(this.machine, method, all);
      if (method === "createScratch") this.scratches.add(String(result));
      if (method === "removeScratch") this.scratches.delete(String(args[0]));
      return { result };
    } catch (error) {
      if (error instanceof Problem) return { obstacle: error.toObstacle() };
      throw error;
    }
  }

  private connect(
    id: number,
    asked: NonNullable<wire.Call["connection"]>,
    token: CancellationToken,
  ): ProgramConnection {
    const cancellation = new AbortController();
    token.onCancellationRequested(() => cancellation.abort());
    if (token.isCancellationRequested) cancellation.abort();
    let unsent = 0;
    let sent = Promise.resolve();
    const send = (progress: wire.Progress): void => {
      unsent++;
      sent = this.connection.sendNotification(wire.progressNotification, progress).then(() => {
        unsent--;
      });
    };
    return {
      input: asked.input,
      output: (text, stream) => send({ id, text, stream }),
      backlog: () => (unsent > mostUnsentPieces ? sent : undefined),
      intervals: asked.intervals ? (intervals) => send({ id, intervals }) : undefined,
      signal: AbortSignal.any([cancellation.signal, this.stopping.signal]),
    };
  }
}
