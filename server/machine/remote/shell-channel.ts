// Starts a server on a host: through ssh or a launcher, and then perhaps through Slurm.
import type { HostSettings, HostState } from "../../model/host";
import { commandLine, failWith, quotePath, quoteWord } from "../shell";
import type { Channel } from "./channel";
import { explainDisconnect, type ConnectionStage } from "./disconnects";
import { RemoteShell, transportCommand } from "./remote-shell";
import { install } from "./install";
import { inSlurmJob, pendingJobIn } from "./slurm";

export interface ConnectRequest {
  name: string;
  settings: HostSettings;
  /** The project's folder here. */
  root: string;
  sourceSuffixes: string[];
  /** There is a terminal on which ssh can ask for a password. */
  hasTerminal: boolean;
  report(activity: HostState["activity"], detail?: string): void;
}

export const mayAsk = ({ hasTerminal, settings }: ConnectRequest): boolean => hasTerminal && settings.ssh !== undefined;

function enterProject({ name, settings: { folder, copy }, root }: ConnectRequest): string {
  const there = quotePath(folder ?? root);
  const missing = `The project is not at ${folder ?? root} on ${name}. Give its path there as "folder", with "copy": true if no file system is shared.`;
  return `${copy ? `mkdir -p ${there} && ` : ""}cd ${there} || ${failWith(missing)}`;
}

/** `ridgeline` is a word of the shell. */
function startServer(shell: RemoteShell, { setup = [], slurm }: HostSettings, ridgeline: string): string {
  const idle = slurm && slurm.job === undefined ? ["--idle", slurm.idle ?? "10min"] : [];
  const script = [
    ...setup.map((line) => `eval ${quoteWord(line)} </dev/null >&2 || ${failWith(`This set-up line failed: ${line}`)}`),
    `command -v ${ridgeline} >/dev/null || { echo ${ridgeline} "is not on $(uname -n)." >&2; exit 1; }`,
    shell.reply(slurm ? "job $SLURM_JOB_ID on $(uname -n)" : "$(uname -n)"),
    `exec ${ridgeline} ${commandLine(["serve", "--stdio", ...idle])}`,
  ].join("\n");
  return slurm ? inSlurmJob(slurm, script) : script;
}

/** Aborting ends a wait in the queue. */
export async function openShell(connectRequest: ConnectRequest, signal: AbortSignal): Promise<Channel> {
  const { name, settings } = connectRequest;
  const way = transportCommand(settings);
  let reach: ConnectionStage = "nowhere";
  const shell = new RemoteShell(way, mayAsk(connectRequest), (ending) =>
    explainDisconnect(name, way[0] ?? "sh", ending, reach),
  );
  const cancel = () => void shell.close();
  signal.addEventListener("abort", cancel);
  shell.child.stderr.on("data", (bytes: Buffer) => {
    const job = reach === "server" ? undefined : pendingJobIn(bytes.toString());
    if (job !== undefined) connectRequest.report("queued", `job ${job}`);
  });
  try {
    // `module` and a site's own paths come from the profile, which only a login shell reads.
    if (settings.ssh !== undefined || settings.setup !== undefined)
      await shell.ask(`${shell.reply()}; exec "$(command -v bash || echo sh)" -l`);
    const system = await shell.ask(shell.reply("$(uname -sm)"));
    reach = "shell";
    const folder = await shell.ask(`${enterProject(connectRequest)}; ${shell.reply("$PWD")}`);
    const resolved = await shell.ask(shell.reply("$(pwd -P)"));
    const installation =
      settings.ridgeline === undefined
        ? await install(shell, name, system, () => connectRequest.report("installing"))
        : undefined;
    const command = settings.ridgeline ?? `${String(installation)}/bin/ridgeline`;
    const place = await shell.ask(
      startServer(shell, settings, command.includes("/") ? quotePath(command) : quoteWord(command)),
    );
    reach = "server";
    const { stdin: output, stdout: input } = shell.child;
    return {
      input,
      output,
      folders: [folder, resolved],
      installation,
      place,
      ended: shell.ended,
      close: () => shell.close(),
    };
  } catch (error) {
    await shell.close();
    throw error;
  } finally {
    signal.removeEventListener("abort", cancel);
  }
}
