// `-o`: the file's name, and the format that its suffix chooses.
import { access, constants as fileModes } from "node:fs/promises";
import { hostname } from "node:os";
import path from "node:path";
import { statIfPresent } from "../../machine/optional-files";
import { rooflinesOf, unplottedNotes } from "../../present/svg/roofline-data";
import { rooflineFile } from "../../present/svg/roofline-svg";
import { jobIdVariables, rankVariables } from "../../machine/job-environment";
import { Problem } from "../../model/problem";
import type { Run } from "../../model/run";
import { replaceFile, serialise } from "../../workspace/store/store";
import { toCsv } from "./csv";
import { callTreeFor, exportFormats, exportOf } from "./exports";
import { toHtml } from "./html";
import { renderRun } from "./run-report";
import { styleOf } from "./terminal";
import { toXml } from "./xml";

function toSvg(run: Run): string[] {
  const rooflines = rooflinesOf(run);
  if (rooflines.length > 0) return [rooflineFile(rooflines, unplottedNotes(run))];
  throw new Error("no region has a verdict, so there is no roofline");
}

const formats: Partial<Record<string, (run: Run) => Iterable<string>>> = {
  ".json": serialise,
  ".csv": toCsv,
  ".xml": toXml,
  ".html": toHtml,
  ".svg": toSvg,
  ".txt": (run) => [renderRun(run, process.cwd(), styleOf({})).trimStart()],
};

export const outputHelp =
  "also write the results to a .json, .csv, .xml, .txt or .html file, the roofline as .svg, or the call paths as .pprof or .trace; %h is the host, %p the process id, %r the MPI rank, %j the batch job";

const fromEnvironment = {
  r: { meaning: "MPI rank", variables: [...rankVariables, "SLURM_PROCID"] },
  j: { meaning: "batch job", variables: jobIdVariables },
};

export function expandName(pattern: string, environment: NodeJS.ProcessEnv = process.env): string {
  return pattern.replace(/%[hprj%]/g, ([, letter]) => {
    if (letter === "%") return letter;
    if (letter === "h") return hostname();
    if (letter === "p") return String(process.pid);
    const { meaning, variables } = letter === "r" ? fromEnvironment.r : fromEnvironment.j;
    const value = variables.map((name) => environment[name]).find(Boolean);
    if (value !== undefined) return value.replaceAll("/", "_");
    throw new Problem(
      `${pattern} asks for the ${meaning}, but none of ${variables.join(", ")} is set.`,
      "Use %p or %h instead, or %% for a percent sign.",
    );
  });
}

/** Resolves to the file's name. A mistake in it should show before the program has run for an hour. */
export async function prepareOutput(
  pattern: string,
  suffixes = Object.keys({ ...formats, ...exportFormats }),
): Promise<string> {
  const file = expandName(pattern);
  const existing = await statIfPresent(file);
  if (existing?.isDirectory()) throw new Problem(`${file} is a folder.`, "Give -o a file name, such as result.json.");
  if (!suffixes.includes(path.extname(file).toLowerCase()) && existing?.isFile() !== false) {
    throw new Problem(
      `The format of ${file} is unknown.`,
      `Give -o a name that ends in ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(suffixes)}.`,
    );
  }
  await access(existing ? file : path.dirname(file), fileModes.W_OK).catch((error: unknown) => {
    throw Problem.from(`Cannot write ${file}`, error, "Give -o a path in a folder that you can write to.");
  });
  return file;
}

/** A write for each line of a long table would take longer than making it. */
export function* inBlocks(pieces: Iterable<string>): Generator<string> {
  let block = "";
  for (const piece of pieces) {
    block += piece;
    if (block.length < 1 << 16) continue;
    yield block;
    block = "";
  }
  yield block;
}

/** A pipe or a device without a suffix gets JSON. `stored` is where else the results are. */
export async function writeOutput(file: string, run: Run, stored?: string): Promise<void> {
  const format = formats[path.extname(file).toLowerCase()] ?? serialise;
  const exported = await exportOf(file)?.(callTreeFor(file, run, stored), run);
  try {
    await replaceFile(file, exported instanceof Uint8Array ? exported : inBlocks(exported ?? format(run)));
  } catch (error) {
    throw Problem.from(`Cannot write ${file}`, error, stored && `The results are in ${stored}.`);
  }
}
