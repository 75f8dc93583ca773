// Compiles one source of a program again, into a scratch folder, to hear what the compiler made of its loops.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { tolerate } from "../../log/tolerated-errors";
import type { Obstacle } from "../../model/problem";
import { describeExit, type Exit } from "../../model/run";
import { whyNotTried, type VectorisationReport } from "../../model/vectorisation-report";
import { withAddon, type CompiledUnit } from "../addon";
import type { ChildIo, Command, ReportRequest } from "../machine";
import { isFile, textIfPresent } from "../optional-files";
import { byLines } from "../output-lines";
import { createScratch, removeScratch } from "../scratch";
import { userFolder } from "../user-folders";
import { compileCommand, sourceOf, type CompileCommand } from "./compile-command";
import { RemarkReader, reportOptions } from "./remark-reader";

type Execute = (command: Command, connection: ChildIo) => Promise<Exit>;
type Outcome = VectorisationReport | Obstacle;

const limitSeconds = 20;

/** How many parts two paths have in common at their ends. A copy of a project, or a host, has the same file elsewhere. */
function likeness(a: string, b: string): number {
  const [first, second] = [a, b].map((file) => file.split(/[\\/]/).reverse()) as [string[], string[]];
  const differing = first.findIndex((part, index) => part !== second[index]);
  return differing < 0 ? first.length : differing;
}

/** A header's loop is compiled as a part of the source that calls it. Link-time optimisation adds units without a source. */
async function unitOf({
  module,
  file,
  callers,
}: ReportRequest): Promise<{ unit: CompiledUnit; file: string } | undefined> {
  const units = await withAddon((addon) => addon.compiledUnits(module, `/${file.replace(/^.*[\\/]/, "")}`));
  const named = units.flatMap((unit) => [sourceOf(unit), ...unit.files]);
  const [own] = named.toSorted((a, b) => likeness(b, file) - likeness(a, file));
  const having = units.filter(
    (unit) => unit.name !== "<artificial>" && [sourceOf(unit), ...unit.files].some((each) => each === own),
  );
  const [unit = having[0]] = [
    ...having.filter((each) => sourceOf(each) === own),
    ...callers.flatMap((caller) => having.filter((each) => likeness(sourceOf(each), caller) > 0)),
  ];
  return unit && own !== undefined ? { unit, file: own } : undefined;
}

async function compile(
  { argv, ...facts }: CompileCommand,
  { unit, file }: { unit: CompiledUnit; file: string },
  { signal }: ChildIo,
  execute: Execute,
): Promise<Outcome> {
  const { name } = facts.compiler;
  const reader = new RemarkReader((each) => path.resolve(unit.directory, each) === file);
  let error = "";
  const lines = byLines((text) => {
    for (const line of text.split("\n")) reader.read(line);
    error ||= /^.*\berror\b:.*/im.exec(text)?.[0] ?? "";
  });
  const limit = AbortSignal.timeout(1000 * limitSeconds);
  const scratch = await createScratch();
  const outputs = ["-w", "-S", "-o", path.join(scratch, "loops.s"), ...(name === "gfortran" ? ["-J", scratch] : [])];
  const exit = await execute(
    {
      argv: [...argv, ...outputs, ...reportOptions[name === "clang" ? name : "gcc"]],
      cwd: unit.directory,
      env: { TMPDIR: scratch, LC_ALL: "C", CCACHE_DISABLE: "1" },
    },
    { input: "none", output: lines.write, signal: AbortSignal.any([limit, signal ?? limit]) },
  ).finally(() => removeScratch(scratch));
  lines.flush();
  if (limit.aborted) return { reason: `${name} took over ${limitSeconds} s.` };
  if (exit.code !== 0) return { reason: `${name} ${describeExit(exit)}. ${error}`.trim() };
  return { ...facts, loops: reader.loops, calls: reader.calls };
}

const digestOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** The cache has one entry for each file, which holds as long as the program and the command are the same. */
async function cached(file: string, module: string, argv: string[], work: () => Promise<Outcome | undefined>) {
  const hash = createHash("sha256").update(JSON.stringify(argv));
  for await (const block of createReadStream(module)) hash.update(block as Buffer);
  const key = `${hash.digest("hex")}\n`;
  const entry = path.join(userFolder("CACHE", "remarks"), digestOf(file).slice(0, 32));
  const known = await textIfPresent(entry)
    .then((text) => (text?.startsWith(key) ? (JSON.parse(text.slice(key.length)) as Outcome) : undefined))
    .catch(tolerate(`Cannot use ${entry}`));
  if (known) return known;
  const outcome = await work();
  const keep = async (draft: string) => {
    await mkdir(path.dirname(entry), { recursive: true });
    await writeFile(draft, key + JSON.stringify(outcome));
    await rename(draft, entry);
  };
  if (outcome) await keep(`${entry}.${process.pid}`).catch(tolerate(`Cannot keep the compiler's report in ${entry}`));
  return outcome;
}

export async function vectorisationReport(
  request: ReportRequest,
  connection: ChildIo,
  execute: Execute,
): Promise<Outcome> {
  const found = (await isFile(request.module)) ? await unitOf(request) : undefined;
  if (found === undefined || !(await isFile(sourceOf(found.unit))))
    return { reason: "The debug information names no source that is still there." };
  // GCC hands a source's name to its compiler proper, which would read such a one as a file of options.
  if (path.basename(found.unit.name).startsWith("@")) return { reason: "The name of the source begins with @." };
  const command = await compileCommand(found.unit, request.module, request.build);
  if ("reason" in command) return command;
  const { argv, ...facts } = command;
  if (whyNotTried(facts) !== undefined) return { ...facts, loops: [], calls: [] };
  const outcome = await cached(found.file, request.module, argv, async () => {
    const compiled = await compile(command, found, connection, execute);
    return connection.signal?.aborted ? undefined : compiled;
  });
  return outcome ?? { reason: "It was cancelled." };
}
