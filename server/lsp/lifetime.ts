// However a server is told to end, no program, job or temporary file outlives it.
import { PassThrough, Writable } from "node:stream";
import type { Message } from "vscode-languageserver/node";
import { log } from "../log/log";
import { idleFarewell, pingRequest } from "../machine/remote/wire";
import { MachineService } from "./features/machine-service";
import type { Session } from "./session";

/** The protocol library exits at once when it sees a stream end or fail, so it is shown neither. */
export function guardedStdio(): { input: PassThrough; output: Writable } {
  return {
    input: process.stdin.pipe(new PassThrough(), { end: false }),
    output: new Writable({ write: (bytes: Buffer, _, done) => void process.stdout.write(bytes, () => done()) }),
  };
}

/** Notes when the client last wanted something. */
export class Activity {
  last = Date.now();

  note(message: Message): void {
    if (!("method" in message && message.method === pingRequest)) this.last = Date.now();
  }
}

export function superviseLifetime(session: Session, activity: Activity, idleSeconds?: number): void {
  const { connection, runs, hosts } = session;
  const clearUp = async (): Promise<void> => {
    await Promise.all([runs.cancelAll(), service.stop()]);
    await hosts.close();
  };
  const end = (status: number) => void clearUp().then(() => process.exit(status));
  const service = new MachineService(connection, () => {
    process.stderr.write("ridgeline: ending, since the client has fallen silent.\n");
    end(1);
  });

  connection.onShutdown(clearUp);
  process.stdin
    .once("end", () => end(0))
    .once("error", (error) => {
      log.error(`Cannot read from the client: ${error.message}`);
      end(1);
    });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => end(1));
  // The library also exits by itself, when told to and when the editor's process is gone.
  process.once("exit", () => void clearUp());

  if (idleSeconds === undefined) return;
  const timer = setInterval(() => {
    if (service.isBusy || runs.isBusy) activity.last = Date.now();
    if (Date.now() - activity.last < 1000 * idleSeconds) return;
    clearInterval(timer);
    process.stderr.write(`${idleFarewell}.\n`, () => end(0));
  }, 250);
}
