// Compiling fixture programs against the built probe, and running the built CLI on them.
import { execFileSync, spawn, type ChildProcess } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isSampled } from "../../server/model/region-id";
import { runSchema, type Region, type Run } from "../../server/model/run";

export const repository = path.resolve(__dirname, "../..");
export const cliPath = path.join(repository, "dist/ridgeline.js");

let scratchRoot: string | undefined;

/** A new empty folder, which is removed when this process ends. */
export function scratchFolder(): string {
  if (scratchRoot === undefined) {
    const root = (scratchRoot = mkdtempSync(path.join(tmpdir(), "ridgeline-test-")));
    process.on("exit", () => {
      rmSync(root, { recursive: true, force: true });
    });
  }
  return mkdtempSync(path.join(scratchRoot, "case-"));
}

/** A text gets a final newline. A buffer is written as it is. */
export function writeTree(root: string, files: Record<string, string | Buffer>): string {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), typeof text === "string" ? `${text}\n` : text);
  }
  return root;
}

let probeFlags: string | undefined;
const compiled = new Map<string, string>();

export interface CompileOptions {
  /** They follow the defaults, `-O2 -g`, and the source. */
  flags?: string[];
  compiler?: string;
  /** False leaves out the flags of `ridgeline flags`. */
  probe?: boolean;
}

/** Compiles a source, given from the repository's root, once per process. Returns the program's path. */
export function compile(source: string, options: CompileOptions = {}): string {
  const key = JSON.stringify([source, options]);
  const known = compiled.get(key);
  if (known !== undefined) return known;
  const { flags = [], compiler = source.endsWith(".c") ? "cc" : "c++", probe = true } = options;
  if (probe) probeFlags ??= execFileSync(process.execPath, [cliPath, "flags"], { encoding: "utf8" }).trim();
  const program = path.join(scratchFolder(), path.parse(source).name);
  const argv = [compiler, "-O2", "-g", path.resolve(repository, source), "-o", program, ...flags];
  execFileSync("sh", ["-c", `"$@" ${probe ? (probeFlags ?? "") : ""} -lm`, "sh", ...argv]);
  compiled.set(key, program);
  return program;
}

export interface CliOptions {
  /** The default is a new scratch folder. */
  cwd?: string;
  env?: Record<string, string>;
  /** A command that starts the CLI. */
  prefix?: string[];
  /** The words of another installation, in place of the checkout's. */
  ridgeline?: string[];
  /** Text for a pipe, `open` for a pipe that never ends, or a descriptor. The default is /dev/null. */
  input?: { text: string } | "open" | number;
}

interface CliResult {
  status: number | null;
  stdout: string;
  stderr: string;
  cwd: string;
}

let emptyHome: string | undefined;

/** The tests may themselves run in a batch job, which would change their time limits. */
export const jobVariables = Object.keys(process.env).filter((name) =>
  /^(?:SLURM|PBS|LSB|SGE|FLUX|PMIX?|OMPI)_/.test(name),
);

export function testEnvironment(added: Record<string, string> = {}): NodeJS.ProcessEnv {
  // Reading extra certificates can take Node.js longer than a whole command, and no command needs them.
  const dropped = [...jobVariables, "NODE_EXTRA_CA_CERTS"];
  const inherited = Object.entries(process.env).filter(([name]) => !dropped.includes(name));
  // Nor may the user's own groups, roofs, or the verdict of their last self-check, take part.
  const home = (emptyHome ??= scratchFolder());
  return {
    ...Object.fromEntries(inherited),
    XDG_CONFIG_HOME: home,
    XDG_STATE_HOME: home,
    XDG_CACHE_HOME: process.env.TEST_CACHE_HOME ?? home,
    ...added,
  };
}

export function startCli(args: string[], options: CliOptions = {}): { child: ChildProcess; done: Promise<CliResult> } {
  const { cwd = scratchFolder(), env, input, prefix = [], ridgeline = [process.execPath, cliPath] } = options;
  const stdin = input === undefined ? "ignore" : typeof input === "number" ? input : "pipe";
  const [program, ...words] = [...prefix, ...ridgeline, ...args];
  const child = spawn(program, words, {
    cwd,
    env: testEnvironment(env),
    stdio: [stdin, "pipe", "pipe"],
  });
  // The CLI need not read all of its input.
  child.stdin?.on("error", () => undefined);
  if (typeof input === "object") child.stdin?.end(input.text);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]?.setEncoding("utf8").on("data", (text: string) => (output[name] += text));
  }
  const done = new Promise<CliResult>((resolve, reject) => {
    child.on("error", reject).on("close", (status) => {
      resolve({ status, ...output, cwd });
    });
  });
  return { child, done };
}

export function cli(args: string[], options?: CliOptions): Promise<CliResult> {
  return startCli(args, options).done;
}

export function readRun(file: string): Run {
  return runSchema.parse(JSON.parse(readFileSync(file, "utf8")));
}

export interface RunOptions extends CliOptions {
  /** Few tests need roofs, verdicts or the ECM model, so they are off unless this or `--roofs` asks for them. */
  roofs?: true;
  /** Which loops and functions are hot depends on the machine, so the run lacks their regions unless this is set. */
  sampled?: true;
}

/** `ridgeline run -o result.json ARGS`, with that file read back. What else loads the machine is no finding of a test's. */
export async function runCli(args: string[], options?: RunOptions): Promise<CliResult & { run: Run }> {
  const file = path.join(scratchFolder(), "result.json");
  const result = await cli(["run", "-o", file, ...(options?.roofs ? [] : ["--roofs", "off"]), ...args], options);
  try {
    const run = readRun(file);
    const regions = run.regions.filter((region) => options?.sampled ?? !isSampled(region));
    return { ...result, run: { ...run, regions, findings: run.findings.filter(({ code }) => code !== "cpu-lost") } };
  } catch (cause) {
    throw new Error(`ridgeline run left no results (status ${String(result.status)}):\n${result.stderr}`, { cause });
  }
}

export function regionNamed(run: Run, name: string): Region {
  const region = run.regions.find((each) => each.name === name);
  if (!region) throw new Error(`No region "${name}" among: ${run.regions.map((each) => each.name).join(", ")}`);
  return region;
}

/** The metric's value. Fails, with the reason, where it is unavailable. */
export function valueOf({ metrics }: Pick<Region, "metrics">, key: string): number {
  const metric = metrics[key];
  if (metric === undefined) throw new Error(`There is no metric ${key}.`);
  if (metric.value === null) throw new Error(`${key} is unavailable: ${metric.reason}`);
  return metric.value;
}
