// The options for the placement of threads and memory, which `run` and `pin` share.
import { InvalidArgumentError, Option, type Command } from "commander";
import { skipMaskPattern } from "../../model/config";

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
