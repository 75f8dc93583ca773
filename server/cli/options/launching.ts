// What `run` and `pin` share: the options for placement, and the program's end.
import { constants } from "node:os";
import { InvalidArgumentError, Option, type Command } from "commander";
import { skipMaskPattern } from "../../model/config";
import type { Exit } from "../../model/run";

function toSkipMask(text: string): string {
  if (skipMaskPattern.test(text)) return text;
  throw new InvalidArgumentError("Give a hexadecimal number, such as 0x1 for the first thread that is created.");
}

/** They set `skipMask`, `memory`, `sweep` and `quiet`. Only `pin` has `shortFlags` for memory: on `run` they are taken. */
export function addPlacementOptions(command: Command, { shortFlags }: { shortFlags: boolean }): void {
  const flags = (short: string, long: string) => (shortFlags ? `${short}, ${long}` : long);
  command
    .option("-s, --skip-mask <hex>", "the created threads that take no CPU: 0x1 is the first", toSkipMask)
    .addOption(
      new Option(flags("-i", "--interleave"), "spread the pages over the pins' NUMA nodes")
        .implies({ memory: "interleave" })
        .conflicts("membind"),
    )
    .addOption(
      new Option(flags("-m", "--membind"), "keep the pages on the pins' NUMA nodes").implies({ memory: "bind" }),
    )
    .option(flags("-S", "--sweep"), "first drive the page cache out of those nodes")
    .option("-q, --quiet", "leave out the note of where each thread was pinned");
}

export interface Interruption {
  signal: AbortSignal;
  /** As a shell reports it. A signal that interrupted us counts, whatever the program made of it. */
  statusOf(exit: Exit | undefined): number;
}

/** From now on, the signals that would end this process cancel the run instead, apart from those that are `ignored`. */
export function catchInterruption(ignored: NodeJS.Signals[] = []): Interruption {
  const cancellation = new AbortController();
  let interruption: Exit | undefined;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      if (ignored.includes(signal)) return;
      interruption ??= { code: null, signal };
      cancellation.abort();
    });
  }
  const numbers: Partial<Record<string, number>> = { ...constants.signals };
  return {
    signal: cancellation.signal,
    statusOf(exit) {
      const { code, signal } = interruption ?? exit ?? { code: 1, signal: null };
      return code ?? 128 + (numbers[signal ?? ""] ?? 0);
    },
  };
}
