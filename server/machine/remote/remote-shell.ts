// A conversation with a shell on a host. Only the word `sh` goes over the command line of ssh or a launcher, and all else
// over standard input. So it does not matter whether that command splits words again, or what the login shell is.
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { tolerateExpected } from "../../log/tolerated-errors";
import type { HostSettings } from "../../model/host";
import { type Obstacle, Problem } from "../../model/problem";
import type { Exit } from "../../model/run";
import { logCommandLine } from "../logged-commands";

const keptErrorLength = 4000;
/** Longer than Slurm needs to revoke a request. */
const closingMilliseconds = 5000;

/** The command that runs its further arguments on the host. It is empty for this machine. */
export function transportCommand({ ssh, sshOptions = [], launcher = [] }: HostSettings): string[] {
  // Of two values for one option, ssh takes the first.
  return ssh === undefined ? launcher : ["ssh", ...sshOptions, "-T", "-o", "ServerAliveInterval=15", "--", ssh];
}

/** ssh keeps the terminal, to ask for a password. The child gets no Ctrl-C, which must end only the run. */
export function spawnTransport(argv: string[], mayAsk: boolean, cwd?: string): ChildProcessWithoutNullStreams {
  const isPosix = process.platform !== "win32";
  const [program = "", ...args] = isPosix && mayAsk ? ["sh", "-c", 'trap "" INT; exec "$@"', "sh", ...argv] : argv;
  logCommandLine({ argv, cwd });
  const child = spawn(program, args, { cwd, detached: isPosix && !mayAsk, windowsHide: true });
  child.stdin.on("error", tolerateExpected(["EPIPE"], `Cannot write to ${argv[0] ?? ""}`));
  return child;
}

export interface TransportExit extends Exit {
  /** The last of what it wrote to standard error. */
  errors: string;
  /** Why it never began. */
  failure?: Error;
}

export function transportExitOf(child: ChildProcessWithoutNullStreams): Promise<TransportExit> {
  let errors = "";
  child.stderr.on("data", (bytes: Buffer) => (errors = (errors + bytes.toString()).slice(-keptErrorLength)));
  return new Promise((resolve) => {
    child.once("error", (failure) => resolve({ code: null, signal: null, errors, failure }));
    child.once("exit", (code, signal) => {
      child.stdin.destroy();
      // A master connection that ssh leaves in the background holds standard error for as long as it lives.
      const timer = setTimeout(() => [child.stdout, child.stderr].forEach((stream) => stream.destroy()), 500);
      child.once("close", () => {
        clearTimeout(timer);
        resolve({ code, signal, errors });
      });
    });
  });
}

export class RemoteShell {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<Obstacle>;
  /** Sets our replies apart from what start-up files print. */
  private readonly mark = `ridgeline-${randomBytes(6).toString("hex")}:`;

  constructor(way: string[], mayAsk: boolean, explain: (ending: TransportExit) => Obstacle) {
    this.child = spawnTransport([...way, "sh"], mayAsk);
    this.ended = transportExitOf(this.child).then(explain);
  }

  /** The command with which a script gives its one reply. `text` is expanded as in double quotes. */
  reply(text = ""): string {
    return `printf '%s\\n' "${this.mark}${text}"`;
  }

  /** Resolves to the script's reply, and rejects if the shell ends first. A shell reads all of a group before it runs any. */
  ask(script: string): Promise<string> {
    return this.send(`{ ${script}\n}\n`);
  }

  /** For a script that has said that it now reads these bytes. */
  send(bytes: string | Buffer): Promise<string> {
    const { stdin, stdout } = this.child;
    return new Promise((resolve, reject) => {
      let heard = Buffer.alloc(0);
      const listen = (piece: Buffer): void => {
        heard = Buffer.concat([heard, piece]);
        const start = heard.indexOf(this.mark);
        const end = start < 0 ? -1 : heard.indexOf("\n", start);
        if (end < 0) return;
        stdout.off("data", listen);
        resolve(heard.toString("utf8", start + this.mark.length, end).replace(/\r$/, ""));
      };
      stdout.on("data", listen);
      void this.ended.then((obstacle) => reject(Problem.of(obstacle)));
      stdin.write(bytes);
    });
  }

  /** The end of its input tells the other side to clear up. */
  async close(): Promise<void> {
    this.child.stdin.end();
    await Promise.race([this.ended, delay(closingMilliseconds, undefined, { ref: false })]);
    this.child.kill("SIGKILL");
    await this.ended;
  }
}
