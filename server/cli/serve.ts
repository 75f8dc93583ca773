import type { Command } from "commander";

export function addServeCommand(program: Command): void {
  program
    .command("serve")
    .description("Start the language server. Editors do this themselves.")
    .requiredOption("--stdio", "talk over standard input and output")
    // Language clients add --clientProcessId, which the protocol library reads for itself.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async () => {
      const { serve } = await import("../lsp/server");
      serve();
    });
}
