// Names threads and CPUs in the messages of findings.
import { pinList } from "../../model/node/cpu-list";
import type { PlacedThread } from "../../model/results/placement";

const mostListed = 4;

/** `a, b and c`, or `a, b, c, d and 9 more`. */
export function listOf(items: string[]): string {
  const shown =
    items.length > mostListed + 1 ? [...items.slice(0, mostListed), `${items.length - mostListed} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1) ?? ""}` : shown.join();
}

type ThreadName = Pick<PlacedThread, "process" | "thread">;

/** `thread 2`, `threads 0 and 2`. Where there are several processes, `1.2` is thread 2 of process 1. */
export function nameThreads(threads: ThreadName[], withProcess: boolean): string {
  const ids = threads.map(({ process, thread }) => (withProcess ? `${process}.${thread}` : String(thread)));
  return `${ids.length === 1 ? "thread" : "threads"} ${listOf(ids)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function nameCpus(cpus: number[]): string {
  return `${cpus.length === 1 ? "CPU" : "CPUs"} ${pinList(cpus)}`;
}
