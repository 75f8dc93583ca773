// `ridgeline serve` on a socket. Each client gets a server process of its own.
import { spawn } from "node:child_process";
import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { readFile, rm, stat, writeFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import * as z from "zod";
import { log } from "../../log/log";
import { hideInLog } from "../../log/secrets";
import { tolerate, tolerateExpected } from "../../log/tolerated-errors";
import { lstatIfPresent } from "../../machine/optional-files";
import { Problem } from "../../model/problem";
import { printStatus } from "../output/terminal";

const mostGreetingBytes = 1 << 20;
const greetingMilliseconds = 10_000;
const shortestToken = 16;
const greetingSchema = z.object({
  method: z.literal("initialize"),
  params: z.object({ initializationOptions: z.object({ token: z.string() }) }),
});

/** `heard` is what the client has sent so far. */
function handOver(socket: Socket, serveArguments: string[], heard?: Buffer): void {
  const argv = [...process.execArgv, process.argv[1] ?? "", "serve", "--stdio", ...serveArguments];
  const child = spawn(process.execPath, argv, { stdio: ["pipe", "pipe", "inherit"] });
  child.stdin.on("error", tolerateExpected(["EPIPE"], "Cannot write to a client's server"));
  if (heard) child.stdin.write(heard);
  socket.pipe(child.stdin);
  child.stdout.pipe(socket);
  socket.once("close", () => {
    child.stdin.end();
    child.stdout.resume();
  });
  child.once("error", (error) => {
    log.error(`A client's server did not start: ${error.message}`);
    socket.destroy();
  });
}

/** The first message's token, an empty text if it has none, or nothing while it is incomplete. */
function tokenIn(heard: Buffer): string | undefined {
  const start = heard.indexOf("\r\n\r\n") + 4;
  if (start < 4) return undefined;
  const length = Number(/^content-length: *(\d+)/im.exec(heard.toString("latin1", 0, start))?.[1] ?? 0);
  if (heard.length < start + length) return undefined;
  try {
    return greetingSchema.parse(JSON.parse(heard.toString("utf8", start, start + length))).params.initializationOptions
      .token;
  } catch (error) {
    // The message of the error would quote the greeting, which may hold a token.
    log.warning(`A client's first message cannot be read (${(error as Error).name}).`);
    return "";
  }
}

/** A client that does not begin with the token is told nothing, and no server is started for it. */
function admit(socket: Socket, token: string, serveArguments: string[]): void {
  const digest = (text: string) => createHash("sha256").update(text).digest();
  const timer = setTimeout(() => socket.destroy(), greetingMilliseconds);
  let heard = Buffer.alloc(0);
  const listen = (bytes: Buffer): void => {
    heard = Buffer.concat([heard, bytes]);
    const given = heard.length > mostGreetingBytes ? "" : tokenIn(heard);
    if (given === undefined) return;
    clearTimeout(timer);
    socket.off("data", listen);
    if (timingSafeEqual(digest(given), digest(token))) handOver(socket, serveArguments, heard);
    else {
      log.warning("A client was refused, since it did not send the right token.");
      socket.destroy();
    }
  };
  socket.on("data", listen);
}

/** A new file gets a random one. */
async function tokenFrom(file: string): Promise<string> {
  await writeFile(file, `${randomBytes(24).toString("hex")}\n`, { flag: "wx", mode: 0o600 }).catch(
    tolerateExpected(["EEXIST"], `Cannot create ${file}`),
  );
  const [text, { mode }] = await Promise.all([readFile(file, "utf8"), stat(file)]).catch((error: unknown) => {
    throw Problem.from(`Cannot keep the token in ${file}`, error, "Name a file in a folder that you can write to.");
  });
  if ((mode & 0o077) !== 0) throw new Problem(`Other users can open ${file}.`, "Run chmod 600 on it.");
  if (text.trim().length >= shortestToken) return text.trim();
  throw new Problem(
    `The token in ${file} is shorter than ${shortestToken} characters.`,
    "Remove the file to get a new one.",
  );
}

function serverOf(serve: (socket: Socket) => void): Server {
  const server = createServer((socket) => serve(socket.on("error", tolerate("A client's connection broke"))));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // Closing removes the socket's file. Each client's server ends when its input does.
    process.once(signal, () => {
      server.close();
      process.exit(0);
    });
  }
  return server;
}

export async function listenOnPort(port: number, tokenFile: string, serveArguments: string[]): Promise<void> {
  const token = await tokenFrom(tokenFile);
  hideInLog(token);
  const server = serverOf((socket) => admit(socket, token, serveArguments)).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: unknown) => {
    throw Problem.from(`Cannot listen on port ${port}`, error, "Choose another; 0 takes any free one.");
  });
  printStatus(`Listening on 127.0.0.1:${(server.address() as AddressInfo).port}. The token is in ${tokenFile}.`);
}

/** Whether the file is a socket that a killed server left behind. */
async function isAbandoned(file: string): Promise<boolean> {
  if (!(await lstatIfPresent(file))?.isSocket()) return false;
  const probe = connect({ path: file });
  return once(probe, "connect").then(
    () => !probe.destroy().destroyed,
    (error: unknown) => {
      tolerateExpected(["ECONNREFUSED"], `Cannot tell whether a server listens on ${file}`)(error);
      return (error as NodeJS.ErrnoException).code === "ECONNREFUSED";
    },
  );
}

export async function listenOnSocket(file: string, serveArguments: string[]): Promise<void> {
  if (await isAbandoned(file)) await rm(file);
  // It is the user's alone from the moment that it exists. Programs get the usual mask back.
  const mask = process.umask(0o177);
  const server = serverOf((socket) => handOver(socket, serveArguments)).listen({ path: file });
  process.umask(mask);
  await once(server, "listening").catch((error: unknown) => {
    throw Problem.from(`Cannot listen on ${file}`, error, "Name a short path that is free, in a folder of your own.");
  });
  printStatus(`Listening on ${file}.`);
}
