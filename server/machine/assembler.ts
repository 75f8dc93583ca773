// Assembles a user's kernel on the node.
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { Problem } from "../model/problem";
import { runTool } from "./logged-commands";

/** With binutils alone, which many nodes have that lack a compiler. */
export async function assemble(assembly: string, scratch: string): Promise<string> {
  const tool = (program: string, ...args: string[]) =>
    runTool([program, ...args], { cwd: scratch }).catch((error: unknown) => {
      const { code, stderr = "" } = error as { code?: unknown; stderr?: string };
      if (code === "ENOENT") throw new Problem(`A kernel of your own needs \`${program}\`.`, "Install binutils.");
      const complaints = stderr.split("\n").filter((line) => line !== "" && !line.endsWith("Assembler messages:"));
      throw new Problem(["The kernel cannot be assembled.", ...complaints].join("\n"));
    });
  await writeFile(path.join(scratch, "kernel.s"), assembly);
  await tool("as", "-o", "kernel.o", "kernel.s");
  await tool("ld", "-shared", "--no-undefined", "-o", "kernel.so", "kernel.o");
  return path.join(scratch, "kernel.so");
}
