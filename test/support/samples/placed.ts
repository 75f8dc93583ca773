// test/programs/pinning/placed.c, and what it prints.
import { compile, type CompileOptions } from "../programs";

export function placedProgram({ compiler, flags = [] }: CompileOptions = {}): string {
  return compile("test/programs/pinning/placed.c", {
    compiler,
    flags: ["-fopenmp", "-pthread", ...flags],
    probe: false,
  });
}

/** Its lines "NAME VALUE", by name. */
export function printed(output: string): Record<string, string> {
  return Object.fromEntries([...output.matchAll(/^([a-z]+\d+) ([\d,]+)$/gm)].map(([, name, value]) => [name, value]));
}

/** The codes of the findings in a command's messages. */
export function codesIn(messages: string): string[] {
  return [...messages.matchAll(/ \[([a-z-]+)\]$/gm)].map(([, code]) => code);
}
