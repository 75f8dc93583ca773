// The log's entries for a child process: a line that can be pasted into a shell, and how the process ended.
import { execFile, type ExecFileException, type ExecFileOptions } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { isLogging, log } from "../log/log";
import { logOutcome } from "../log/phases";
import { hideSecretVariables, wordsWithoutSecrets } from "../log/secrets";
import { printable } from "../model/printable";
import { describeExit, type Exit } from "../model/run";
import { quoteWord } from "./shell";

interface LoggedCommand {
  argv: string[];
  cwd?: string;
  /** What is added to the environment. The log has only the names. */
  env?: Partial<Record<string, string>>;
}

/** A word with a line break or another control character takes the form $'…', which bash and zsh read back. */
function quoteOnOneLine(word: string): string {
  return printable(word) === word ? quoteWord(word) : `$'${printable(word.replace(/[\\']/g, "\\$&"))}'`;
}

export function pastableCommand({ argv, cwd }: LoggedCommand): string {
  const words = wordsWithoutSecrets(argv).map(quoteOnOneLine);
  return [...(cwd === undefined ? [] : ["cd", quoteOnOneLine(cwd), "&&"]), ...words].join(" ");
}

export function logCommandLine({ env = {}, ...command }: LoggedCommand): void {
  if (!isLogging()) return;
  hideSecretVariables(env);
  log.info(`$ ${pastableCommand(command)}`);
  const names = Object.keys(env).filter((name) => env[name] !== undefined);
  if (names.length > 0) log.info(`Variables set for it: ${names.join(", ")}`);
}

/** `work` runs the command. */
export function logCommand<Result>(
  command: LoggedCommand,
  work: () => Promise<Result>,
  exitOf: (result: Result) => Exit,
): Promise<Result> {
  logCommandLine(command);
  return logOutcome(path.basename(command.argv[0] ?? ""), work, (result) => describeExit(exitOf(result)));
}

/** Runs a tool for its output, and rejects as `execFile` does. */
export async function runTool(
  argv: string[],
  options: Pick<ExecFileOptions, "timeout"> & { cwd?: string } = {},
): Promise<string> {
  const [program = "", ...args] = argv;
  const run = () =>
    promisify(execFile)(program, args, options).then(
      ({ stdout }) => ({ stdout, failure: undefined }),
      (error: unknown) => {
        const failure = error as Error & ExecFileException;
        // A tool that ran has an exit status, which is an outcome like any other. One that did not start has a code.
        if (typeof failure.code === "string") throw error;
        return { stdout: "", failure };
      },
    );
  const { stdout, failure } = await logCommand({ argv, cwd: options.cwd }, run, ({ failure }) => ({
    code: failure ? Number(failure.code) : 0,
    signal: failure?.signal ?? null,
  }));
  if (failure) throw failure;
  return stdout;
}
