// The entry of the `ridgeline` command.
import { noteInheritedDescriptors } from "../machine/inherited-descriptors";
import { passOnUserSignals } from "../machine/launcher";
import { leaveStepOfShell } from "../machine/mpi/slurm";
import { keepRawBytes } from "../machine/raw-bytes";
import { Problem } from "../model/problem";
import { compareStatuses } from "./commands/compare";
import { createProgram } from "./program";
import { printError } from "./output/terminal";

// What a server has open is its editor's business, and no program's.
if (process.argv.slice(2).find((word) => word !== "--verbose") !== "serve") noteInheritedDescriptors();
keepRawBytes();

let troubleStatus = 1;

// A reader that leaves early, such as `head`, must not cost the results that are still to be stored.
// eslint-disable-next-line no-restricted-syntax -- The log itself goes to standard error.
process.stderr.on("error", () => undefined);
let unwritten: Problem | undefined;
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE")
    unwritten ??= Problem.from("Cannot write to standard output", error, "Check the disk for room.");
});
process.on("exit", (status) => {
  if (unwritten === undefined) return;
  printError(unwritten);
  if (status === 0) process.exitCode = troubleStatus;
});

passOnUserSignals();
leaveStepOfShell();

createProgram()
  .hook("preSubcommand", (_, command) => {
    if (command.name() === "compare") troubleStatus = compareStatuses.trouble;
  })
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof Problem) printError(error);
    else console.error("ridgeline: internal error:", error);
    process.exitCode = troubleStatus;
  });
