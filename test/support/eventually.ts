import { setTimeout as sleep } from "node:timers/promises";

/** Repeats `check` until it stops throwing, and rethrows its last error after `seconds`. */
export async function eventually<T>(check: () => T | Promise<T>, seconds = 45): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}
