// The tests that a run leaves the world as one native run does. They run for several kinds of user.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { chmodSync, constants, openSync, readdirSync, readSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Run } from "../../server/model/run";
import { effects, flopsIn, scenarios, World, type Scenario } from "./effects";
import { eventually } from "./eventually";
import { openMpiEnvironment } from "./mpi";
import { readRun, regionNamed, scratchFolder, startCli } from "./programs";

export interface User {
  /** Starts each command. */
  prefix: () => string[];
  /** Lets the user have a folder with all that is in it. */
  adopt?: (folder: string) => void;
  /** The words that start Ridgeline, if the checkout is out of the user's reach. */
  ridgeline?: () => string[];
}

export function start(world: World, user: User, options: string[] = []) {
  const [TMPDIR, home] = [scratchFolder(), scratchFolder()];
  for (const folder of [TMPDIR, home]) user.adopt?.(folder);
  const result = path.join(home, "result.json");
  const env = {
    ...openMpiEnvironment,
    TMPDIR,
    HOME: home,
    XDG_CONFIG_HOME: home,
    XDG_CACHE_HOME: home,
    XDG_STATE_HOME: home,
  };
  const started = startCli(world.command("-o", result, ...options), {
    cwd: world.cwd,
    env,
    prefix: user.prefix(),
    ridgeline: user.ridgeline?.(),
  });
  return { ...started, result, TMPDIR };
}

export async function measure(world: World, user: User, options: string[] = []): Promise<{ run: Run; stdout: string }> {
  const { done, result, TMPDIR } = start(world, user, options);
  const { status, stdout, stderr } = await done;
  assert.equal(status, 0, stdout + stderr);
  assert.deepEqual(readdirSync(TMPDIR), []);
  return { run: readRun(result), stdout };
}

export function nativeOutcome(scenario: Scenario, user: User) {
  const world = new World(scenario, user.prefix(), user.adopt);
  return { flops: flopsIn(world.runNatively()), state: world.takeState() };
}

export function assertCounted(run: Run, flops: number): void {
  const said = run.findings.map(({ message }) => message).join("\n");
  assert.deepEqual(regionNamed(run, "work").metrics.flops, { value: flops, unit: "FLOP", source: "counted" }, said);
}

/** Something outside the program that counts what reaches it. */
interface Stranger {
  argv: string[];
  received: () => number;
  close: () => unknown;
  named: RegExp;
}

async function server(address: { port: number; host: string } | { path: string }): Promise<Stranger> {
  let bytes = 0;
  const listener = createServer((client) => client.on("data", ({ length }) => (bytes += length))).listen(address);
  await once(listener, "listening");
  if ("path" in address) chmodSync(address.path, 0o777);
  const name = "path" in address ? address.path : String((listener.address() as AddressInfo).port);
  return {
    argv: ["stream", name],
    received: () => bytes,
    close: () => listener.close(),
    named: new RegExp(`server at .*${name}`),
  };
}

function reachableFolder({ adopt }: User): string {
  const folder = scratchFolder();
  adopt?.(folder);
  return folder;
}

const signalCounter = `
import signal
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGRTMIN])
print(flush=True)
while signal.sigwait([signal.SIGRTMIN]): print("x", end="", flush=True)`;

export const strangers: Record<string, (user: User) => Promise<Stranger>> = {
  "a TCP server": () => server({ port: 0, host: "127.0.0.1" }),
  "a server on a socket file": (user) => server({ path: path.join(reachableFolder(user), "socket") }),
  "a UDP server": async () => {
    let count = 0;
    const socket = createSocket("udp4", () => count++).bind(0, "127.0.0.1");
    await once(socket, "listening");
    return {
      argv: ["datagram", String(socket.address().port)],
      received: () => count,
      close: () => socket.close(),
      named: /UDP port/,
    };
  },
  "a FIFO's reader": (user) => {
    const fifo = path.join(reachableFolder(user), "fifo");
    execFileSync("mkfifo", ["-m", "666", fifo]);
    const reader = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
    let bytes = 0;
    const received = () => (bytes += readSync(reader, Buffer.alloc(9)));
    return Promise.resolve({ argv: ["fifo", fifo], received, close: () => undefined, named: /the FIFO .*fifo/ });
  },
  "a process that it signals": async (user) => {
    const [program, ...words] = [...user.prefix(), "/usr/bin/python3", "-c", signalCounter];
    const child = spawn(program, words, { cwd: "/" });
    await once(child.stdout, "data");
    let count = 0;
    child.stdout.on("data", ({ length }) => (count += length));
    return {
      argv: ["signal", String(child.pid)],
      received: () => count,
      close: () => child.kill(),
      named: /process \d+ \(python3\)/,
    };
  },
};

/** Runs the program that reaches the stranger, and returns what that has received once all is quiet. */
export async function reach(stranger: Stranger, user: User, options: string[] = []) {
  try {
    const { run } = await measure(
      new World({ argv: () => [effects(), ...stranger.argv] }, user.prefix(), user.adopt),
      user,
      options,
    );
    await eventually(() => assert.ok(stranger.received() > 0));
    await delay(50);
    return { run, received: stranger.received() };
  } finally {
    stranger.close();
  }
}

export function harmlessSuite(user: User): void {
  for (const [name, scenario] of Object.entries(scenarios)) {
    it(`leaves the world of one run, and counts its FLOPs: ${name}`, async () => {
      const native = nativeOutcome(scenario, user);
      const world = new World(scenario, user.prefix(), user.adopt);
      const { run } = await measure(world, user);
      assert.deepEqual(world.takeState(), native.state);
      assertCounted(run, native.flops);
    });
  }

  for (const [name, make] of Object.entries(strangers)) {
    it(`lets ${name} see one run, keeps the times, and says what stopped the counts`, async () => {
      const stranger = await make(user);
      const { run, received } = await reach(stranger, user);
      const { calls, metrics } = regionNamed(run, "work");
      assert.deepEqual([received, calls, metrics.time?.source], [1, 2, "measured"]);
      assert.deepEqual([run.counting, metrics.flops?.value, metrics.flops?.source], ["stopped", 200, "estimated"]);
      const { message = "" } = run.findings.find(({ code }) => code === "counting-stopped") ?? {};
      assert.match(message, stranger.named);
      assert.match(message, /--side-effects external/);
    });
  }
}
