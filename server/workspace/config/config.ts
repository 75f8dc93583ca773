// Finds and reads `ridgeline.json`.
import { stat } from "node:fs/promises";
import path from "node:path";
import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import * as z from "zod";
import { log } from "../../log/log";
import { statIfPresent } from "../../machine/optional-files";
import { readText } from "../../machine/text-file";
import { withHome } from "../../machine/user-folders";
import { configFileName, configSchema, type Config } from "../../model/config";
import { DiagnosedProblem, type Diagnostic } from "../../model/diagnostic";
import { localHost } from "../../model/host";
import { Problem } from "../../model/problem";
import { didYouMean, withHint } from "../../model/spelling";

interface Mistake {
  offset: number;
  message: string;
}

function syntaxMistake(text: string, { error, offset, length }: ParseError): Mistake {
  if (/\d,$/.test(text.slice(Math.max(0, offset - 2), offset)) && /\d/.test(text[offset] ?? "")) {
    return { offset, message: "A number has a comma in it. Decimals take a point." };
  }
  if (printParseErrorCode(error) === "InvalidSymbol") {
    const symbol = text.slice(offset, offset + Math.min(length, 40));
    return { offset, message: `${symbol} is not JSON, where keys and text stand in straight double quotes.` };
  }
  const words = printParseErrorCode(error).replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return { offset, message: `${words}.` };
}

/** The parser recurses, so this comes first. Settings themselves nest five deep. */
function nestingMistake(text: string): Mistake | undefined {
  const deepest = 100;
  const scanner = createScanner(text, true);
  const open: string[] = [];
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const sign = text[offset];
    if (sign === "[" || sign === "{") open.push(sign === "[" ? "]" : "}");
    else if (sign === open.at(-1)) open.pop();
    if (open.length > deepest) return { offset, message: `The brackets nest more than ${deepest} deep.` };
  }
  return undefined;
}

/** With the first mistake of syntax, if there is one: the others are mostly its echoes. */
export function parseSyntax(text: string): { tree?: Node; mistake?: Mistake } {
  const mistake = nestingMistake(text);
  if (mistake) return { mistake };
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  return errors[0] ? { mistake: syntaxMistake(text, errors[0]) } : { tree };
}

/** The keys that the object at a place in the settings may have. */
function keysAt(schema: unknown, [step, ...rest]: (string | number)[]): string[] {
  if (schema instanceof z.ZodOptional) return keysAt(schema.unwrap(), step === undefined ? [] : [step, ...rest]);
  if (schema instanceof z.ZodRecord) return keysAt(schema.valueType, rest);
  if (!(schema instanceof z.ZodObject)) return [];
  return step === undefined ? Object.keys(schema.shape) : keysAt(schema.shape[step], rest);
}

function schemaMistakes(tree: Node, issue: z.core.$ZodIssue): Mistake[] {
  const location = issue.path.filter((step) => typeof step !== "symbol");
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(configSchema, location).filter((key) => key !== "$schema");
    return issue.keys.map((key) => ({
      offset: findNodeAtLocation(tree, [...location, key])?.parent?.offset ?? tree.offset,
      message: `"${key}" is not a setting. ${didYouMean(key, known) ?? `The settings are ${known.join(", ")}.`}`,
    }));
  }
  const subject = location.length === 0 ? "" : `"${location.join(".")}": `;
  const node = findNodeAtLocation(tree, location) ?? tree;
  const choices = issue.code === "invalid_value" ? issue.values.map(String) : [];
  return [{ offset: node.offset, message: withHint(`${subject}${issue.message}.`, String(node.value), choices) }];
}

function interpret(text: string): { config: Config; mistakes: Mistake[] } {
  const { tree, mistake } = parseSyntax(text);
  if (tree === undefined) return { config: {}, mistakes: mistake ? [mistake] : [] };
  const { data, error } = configSchema.safeParse(getNodeValue(tree));
  if (error) return { config: {}, mistakes: error.issues.flatMap((issue) => schemaMistakes(tree, issue)) };
  if (data.target !== undefined && !Object.hasOwn(data.targets ?? {}, data.target)) {
    const offset = findNodeAtLocation(tree, ["target"])?.offset ?? tree.offset;
    const message = withHint(`"targets" has no "${data.target}".`, data.target, Object.keys(data.targets ?? {}));
    return { config: {}, mistakes: [{ offset, message }] };
  }
  if (data.host !== undefined && data.host !== localHost && !Object.hasOwn(data.hosts ?? {}, data.host)) {
    const offset = findNodeAtLocation(tree, ["host"])?.offset ?? tree.offset;
    const message = withHint(`"hosts" has no "${data.host}".`, data.host, [
      localHost,
      ...Object.keys(data.hosts ?? {}),
    ]);
    return { config: {}, mistakes: [{ offset, message }] };
  }
  const programs = data.targets ? Object.values(data.targets).map((own) => ({ ...data, ...own })) : [data];
  if (programs.some(({ build, program }) => build !== undefined && program === undefined)) {
    const offset = findNodeAtLocation(tree, ["build"])?.parent?.offset ?? tree.offset;
    return { config: {}, mistakes: [{ offset, message: `"build" needs "program": the file that the build makes.` }] };
  }
  return { config: data, mistakes: [] };
}

/** Never fails: a text with mistakes yields no settings, and says where the mistakes are. */
export function parseConfig(file: string, text: string): { config: Config; diagnostics: Diagnostic[] } {
  const { config, mistakes } = interpret(text);
  const diagnostics = mistakes
    .sort((a, b) => a.offset - b.offset)
    .map(({ offset, message }): Diagnostic => {
      const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
      return { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1, severity: "error", message };
    });
  return { config, diagnostics };
}

/** Settings can run commands, so someone else's file in a folder that anyone may write to, such as /tmp, is ignored. */
async function isOurs(file: string): Promise<boolean> {
  const found = await statIfPresent(file);
  if (!found?.isFile()) return false;
  // Windows has no user ids, and reports every folder as open to all.
  if (found.uid === (process.getuid?.() ?? found.uid) || ((await stat(path.dirname(file))).mode & 0o002) === 0)
    return true;
  log.warning(`${file} is ignored, since it is another user's and anyone may write to its folder.`);
  return false;
}

/** The nearest `ridgeline.json` in or above a folder. */
export async function findConfigFile(folder: string, name = configFileName): Promise<string | undefined> {
  const file = path.join(folder, name);
  if (await isOurs(file)) return file;
  return path.dirname(folder) === folder ? undefined : findConfigFile(path.dirname(folder), name);
}

/** The folder of the nearest settings, or `folder` itself where there are none. */
export async function workspaceRoot(folder: string): Promise<string> {
  const file = await findConfigFile(folder);
  return file === undefined ? folder : path.dirname(file);
}

/** The settings of one target, with its name as `target`: the one that is asked for, or else the chosen one. */
export function withTarget(config: Config, asked = config.target): Config {
  const targets = new Map(Object.entries(config.targets ?? {}));
  const [name] = asked === undefined ? targets.keys() : [asked];
  if (name === undefined) return config;
  if (targets.has(name)) return { ...config, ...targets.get(name), target: name };
  const remedy =
    targets.size > 0 ? `Choose from ${[...targets.keys()].join(", ")}.` : `Add "targets" to ${configFileName}.`;
  throw new Problem(`There is no target "${name}".`, didYouMean(name, targets.keys()) ?? remedy);
}

/** Expands `~` in the paths that are opened where the program runs. `home` is the user's folder there. */
export function withHomeOfNode(config: Config, home: string | undefined): Config {
  const expand = (file: string | undefined) => file && withHome(file, home);
  const { program, directory, input, mpi } = config;
  return {
    ...config,
    program: expand(program),
    directory: expand(directory),
    input: expand(input),
    mpi: mpi && { ...mpi, hostfile: expand(mpi.hostfile), launcher: expand(mpi.launcher) },
  };
}

/** The `topology` setting as `Machine.topology` takes it. `root` is the folder of the settings. */
export function topologySource({ topology }: Config, root: string): string | undefined {
  return topology !== undefined && /\/|\.xml$/i.test(topology) ? path.resolve(root, withHome(topology)) : topology;
}

/** Such a file works on the file systems of macOS and Windows, and would be passed over here without a word. */
async function refuseMisnamed(folder: string): Promise<undefined> {
  for (const name of ["Ridgeline.json", "RIDGELINE.JSON"]) {
    const file = await findConfigFile(folder, name);
    if (file === undefined) continue;
    const message = `It is not read under this name. Rename it to ${configFileName}.`;
    throw new DiagnosedProblem(`${file}: ${message}`, undefined, [{ file, line: 1, severity: "error", message }]);
  }
}

/** The settings that hold in a folder. */
export async function findConfig(folder: string): Promise<{ file: string; config: Config } | undefined> {
  const file = await findConfigFile(folder);
  if (file === undefined) return refuseMisnamed(folder);
  const { config, diagnostics } = parseConfig(file, await readText(file));
  if (diagnostics.length === 0) return { file, config };
  const details = diagnostics.map((d) => `${file}:${d.line}:${d.column}: ${d.message}`);
  throw new DiagnosedProblem(details.join("\n"), undefined, diagnostics);
}
