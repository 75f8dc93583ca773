// `ridgeline serve`.
import { InvalidArgumentError, Option, type Command } from "commander";
import { leaveStepOfServer } from "../../machine/mpi/slurm";
import { parseDuration } from "../../model/duration";
import { Problem } from "../../model/problem";
import { verboseArguments } from "../options/verbose";
import { listenOnPort, listenOnSocket } from "./listen";

interface Options {
  stdio?: true;
  socket?: string;
  port?: number;
  tokenFile?: string;
  idle?: string;
}

const examples = `
Examples:
  ridgeline serve --stdio
  ridgeline serve --socket ~/ridgeline.socket
  ridgeline serve --port 7300 --token-file ~/ridgeline.token`;

function toPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("Give a number up to 65535; 0 takes any free port.");
}

async function serve({ stdio, socket, port, tokenFile, idle }: Options): Promise<void> {
  const idleSeconds = idle === undefined ? undefined : parseDuration(idle);
  const serveArguments = [...(idle === undefined ? [] : ["--idle", idle]), ...verboseArguments()];
  leaveStepOfServer();
  if (stdio) (await import("../../lsp/server")).serve(idleSeconds);
  else if (socket !== undefined) await listenOnSocket(socket, serveArguments);
  else if (port === undefined) throw new Problem("There is nowhere to serve.", "Give --stdio, --socket or --port.");
  else if (tokenFile === undefined) throw new Problem("Any user of this machine can open a port.", "Add --token-file.");
  else await listenOnPort(port, tokenFile, serveArguments);
}

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("Start the server for an editor, or for a client on another machine. Both usually do this themselves.")
    .addOption(new Option("--stdio", "talk over standard input and output").conflicts(["socket", "port"]))
    .addOption(new Option("--socket <path>", "listen on a Unix socket that only you can open").conflicts("port"))
    .option("--port <number>", "listen on this port of 127.0.0.1", toPort)
    .option(
      "--token-file <file>",
      "the file with the token that clients of the port must send; if it does not exist, it is made with a random token",
    )
    .option("--idle <time>", "end a client's server after this long without work, such as 10min")
    // Language clients add --clientProcessId, which the protocol library reads for itself.
    .allowUnknownOption()
    .allowExcessArguments()
    .addHelpText("after", examples)
    .action(serve);
}
