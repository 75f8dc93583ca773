// Connects to the socket of a server that the user started.
import { once } from "node:events";
import { connect } from "node:net";
import path from "node:path";
import { hideInLog } from "../../log/secrets";
import { tolerate } from "../../log/tolerated-errors";
import type { HostSettings } from "../../model/host";
import { Problem } from "../../model/problem";
import { withHome } from "../user-folders";
import { readText } from "../text-file";
import type { Channel } from "./channel";

export async function openSocket(name: string, host: HostSettings, root: string): Promise<Channel> {
  const resolve = (file: string) => path.resolve(root, withHome(file));
  const tokenFile = host.tokenFile === undefined ? undefined : resolve(host.tokenFile);
  const token =
    tokenFile &&
    (await readText(tokenFile, `the token of ${name} from ${tokenFile}`, "Copy the server's token there."));
  if (token) hideInLog(token.trim());
  const socket = host.socket === undefined ? connect(host.port ?? 0, "127.0.0.1") : connect(resolve(host.socket));
  await once(socket, "connect").catch((error: unknown) => {
    throw Problem.from(`No server answers for ${name}`, error, "Start `ridgeline serve`, and any tunnel to it.");
  });
  const ended = new Promise((closed) =>
    socket.on("error", tolerate(`The connection to ${name} broke`)).once("close", closed),
  ).then(() =>
    token !== undefined && socket.bytesRead === 0
      ? { reason: `The server of ${name} refused the connection.`, remedy: `Check the token in ${String(tokenFile)}.` }
      : { reason: `The connection to ${name} was lost.`, remedy: "Run again once its server is back." },
  );
  return {
    input: socket,
    output: socket,
    token: token?.trim(),
    folders: [host.folder ?? root],
    ended,
    async close() {
      socket.destroy();
      await ended;
    },
  };
}
