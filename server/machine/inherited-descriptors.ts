// Node closes descriptors beyond the standard three in its children. The program is to get them, as it would from a shell.
import { existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";

const table = "/proc/self/fd";

let inherited: number[] = [];

/** Call it first of all. What is open by then is inherited, apart from the event loop's descriptors and pipes. */
export function noteInheritedDescriptors(): void {
  // The descriptor of the listing itself is gone by now.
  const open = readdirSync(table).filter((name) => existsSync(`${table}/${name}`));
  const targets = new Map(open.map((name) => [Number(name), readlinkSync(`${table}/${name}`)]));
  const others = [...targets].filter(([descriptor]) => descriptor > 2);
  const hasBothEnds = (pipe: string) =>
    pipe.startsWith("pipe:") &&
    new Set(others.filter(([, target]) => target === pipe).map(([descriptor]) => accessOf(descriptor))).size > 1;
  inherited = others
    .filter(([, target]) => !target.startsWith("anon_inode:") && !hasBothEnds(target))
    .map(([descriptor]) => descriptor);
}

/** The mode of the link tells whether the descriptor reads or writes. */
const accessOf = (descriptor: number): number => lstatSync(`${table}/${descriptor}`).mode;

/** Hydra and Slurm give a rank an open socket to its launcher. A server that runs as a rank passes on only this one. */
function launcherSocket({ PMI_FD: given = "" }: NodeJS.ProcessEnv): number[] {
  return /^\d{1,5}$/.test(given) && existsSync(`${table}/${given}`) ? [Number(given)] : [];
}

/** The part of `stdio` that follows the standard three. */
export function descriptorsToPassOn(env: NodeJS.ProcessEnv): ("ignore" | number)[] {
  const passed = [...inherited, ...launcherSocket(env)];
  return Array.from({ length: Math.max(2, ...passed) - 2 }, (_, index) =>
    passed.includes(index + 3) ? index + 3 : "ignore",
  );
}
