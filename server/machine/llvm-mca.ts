// The cycles that machine code takes in the core, by LLVM's model of it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { text } from "node:stream/consumers";
import { reportedElsewhere, tolerateExpected } from "../log/tolerated-errors";
import type { CodeAnalysis } from "../model/results/ecm";
import type { Obstacle } from "../model/problem";
import { logCommand } from "./logged-commands";
import { namesInFolder } from "./optional-files";

const iterations = 200;
const limitMilliseconds = 10_000;
/** Goes between the stretches, so that one call disassembles all. */
const breakpoint = { code: "cc", text: "int3" };

/** The newest on the PATH. Debian and Ubuntu put the version into the name. */
async function findTool(): Promise<string | undefined> {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const listings = await Promise.all(folders.map((folder) => namesInFolder(folder)));
  const found = listings.flatMap((names, index) =>
    names.filter((name) => /^llvm-mca(?:-\d+)?$/.test(name)).map((name) => path.join(folders[index] ?? "", name)),
  );
  const versionOf = (file: string) => Number(/-(\d+)$/.exec(file)?.[1] ?? 0);
  return found.toSorted((a, b) => versionOf(b) - versionOf(a))[0];
}

/** What it prints, if it succeeds. */
async function pipeThrough(program: string, args: string[], input: string): Promise<string | undefined> {
  const run = async () => {
    const child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"], timeout: limitMilliseconds });
    child.stdin.on("error", tolerateExpected(["EPIPE"], `Cannot write to ${program}`)).end(input);
    const [printed] = await Promise.all([text(child.stdout), once(child, "close")]);
    return { printed, code: child.exitCode, signal: child.signalCode };
  };
  const ending = await logCommand({ argv: [program, ...args] }, run, (exit) => exit).catch(reportedElsewhere);
  return ending?.code === 0 ? ending.printed : undefined;
}

async function disassemble(tool: string, stretches: string[]): Promise<string[][] | undefined> {
  const disassembler = path.join(path.dirname(tool), path.basename(tool).replace("mca", "mc"));
  const bytes = stretches.join(breakpoint.code).replace(/../g, "0x$& ");
  const listing = await pipeThrough(disassembler, ["--disassemble", "--triple=x86_64"], bytes);
  const bodies = listing?.split(`\t${breakpoint.text}\n`).map((body) =>
    body
      .split("\n")
      .map((line) => line.replace(/#.*/, "").trim())
      .filter((line) => line !== "" && !line.startsWith(".")),
  );
  return bodies?.length === stretches.length ? bodies : undefined;
}

/** A loop's last instruction jumps back by its whole length. The model knows nothing of what a call does. */
function isLoop(body: string[], code: string): boolean {
  const distance = /^j\w+\s+-(\d+)$/.exec(body.at(-1) ?? "")?.[1];
  return Number(distance) === code.length / 2 && !body.some((line) => line.startsWith("call"));
}

/** For each body: its cycles as a loop, with the dependencies between rounds, and those of its busiest resource. */
async function simulate(tool: string, cpu: string, bodies: string[][]) {
  const regions = bodies.map((body) => ["# LLVM-MCA-BEGIN", ...body, "# LLVM-MCA-END", ""].join("\n"));
  const options = [`-mcpu=${cpu}`, `-iterations=${iterations}`, "-instruction-info=false", "-resource-pressure=false"];
  const report = await pipeThrough(tool, ["-mtriple=x86_64", ...options], regions.join(""));
  const rows = [...(report ?? "").matchAll(/^Total Cycles: +(\d+)[^]*?^Block RThroughput: +([\d.]+)/gm)];
  if (rows.length !== bodies.length) return undefined;
  return rows.map(([, all, busiest]) => ({ asLoop: Number(all) / iterations, throughput: Number(busiest) }));
}

/** `stretches` are x86-64 code in hexadecimal. `cpus` are LLVM's names for this CPU and for its forebears, the best first. */
export async function analyseCode(stretches: string[], cpus: string[]): Promise<CodeAnalysis | Obstacle> {
  const tool = await findTool();
  if (tool === undefined) return { reason: "llvm-mca is not installed.", remedy: "It comes with LLVM." };
  const bodies = await disassemble(tool, stretches);
  if (bodies === undefined) return { reason: "llvm-mc did not disassemble the hot code." };
  for (const cpu of cpus) {
    const results = await simulate(tool, cpu, bodies);
    if (results === undefined) continue;
    const cycles = results.map(({ asLoop, throughput }, index) =>
      isLoop(bodies[index] ?? [], stretches[index] ?? "") ? asLoop : throughput,
    );
    return { cpu, cycles };
  }
  return {
    reason: `${path.basename(tool)} has no model of this CPU for the hot code.`,
    remedy: "Install a newer LLVM.",
  };
}
