// The entry of the `ridgeline` command.
import { Problem } from "../model/problem";
import { createProgram } from "./program";
import { printError } from "./terminal";

// A reader that leaves early, such as `head`, must not cost the results that are still to be stored.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    if (error instanceof Problem) printError(error);
    else console.error("ridgeline: internal error:", error);
    process.exitCode = 1;
  });
