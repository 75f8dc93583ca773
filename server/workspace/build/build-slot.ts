// Two runs of one file at once must not share a program: one would rebuild it between the other's passes.
import { once } from "node:events";
import { createServer } from "node:net";
import { tolerateExpected } from "../../log/tolerated-errors";

const slots = new Map<string, Promise<number>>();

/** A name in Linux's abstract namespace is a lock that ends with its process, however that ends. */
async function isTaken(name: string): Promise<boolean> {
  const lock = createServer((visitor) => visitor.destroy()).unref();
  return once(lock.listen(`\0${name}`), "listening").then(
    () => false,
    (error: unknown) => {
      tolerateExpected(["EADDRINUSE"], "Cannot lock the build against other runs")(error);
      return (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    },
  );
}

async function firstFree(key: string): Promise<number> {
  let slot = 0;
  while (process.platform === "linux" && (await isTaken(`ridgeline-build-${key}-${slot}`))) slot++;
  return slot;
}

/** The lowest number that no other process on this machine has for `key`. One process's runs take turns, and share it. */
export function buildSlot(key: string): Promise<number> {
  const slot = slots.get(key) ?? firstFree(key);
  slots.set(key, slot);
  return slot;
}
