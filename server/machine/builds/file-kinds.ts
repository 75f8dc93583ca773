// Classifies a project's files by their role in a build.
import { open } from "node:fs/promises";
import path from "node:path";
import { tolerateMissing } from "../../log/tolerated-errors";

export type FileKind =
  | "source"
  | "header"
  | "makefile"
  | "object"
  | "library"
  | "program"
  /** A list of an object's headers, as `-MMD` writes it. */
  | "dependencies"
  /** Anything else that a build writes beside its objects, such as a Fortran module or an empty stamp file. */
  | "by-product"
  | "other";

const kindsByName: [FileKind, RegExp][] = [
  ["source", /\.(?:c|cc|cpp|cxx|c\+\+|cu|f|for|ftn|f\d\d|s)$/i],
  ["dependencies", /\.(?:d|dep|Po|Plo)$/],
  ["object", /\.o$/],
  ["library", /\.(?:a|so(?:\.\d+)*)$/],
  ["by-product", /\.(?:lo|la|lai|mod|smod|gch|pch|log)$/],
  ["makefile", /^(?:GNU)?make(?:file|defs|rules|conf|\.)|\.(?:mk|mak|make)$/i],
  ["header", /\.(?:h|hh|hpp|hxx|cuh|inc|inl|ipp|tcc|def)$/i],
];

export function kindByName(file: string): FileKind | undefined {
  return kindsByName.find(([, pattern]) => pattern.test(path.basename(file)))?.[0];
}

async function isElf(file: string): Promise<boolean> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(4), 0, 4, 0).finally(() => handle.close());
  return buffer.toString("latin1") === "\x7fELF";
}

export async function kindOf(file: string, { mode, size }: { mode: number; size: number }): Promise<FileKind> {
  const kind = kindByName(file);
  if (kind !== undefined) return kind;
  if (size === 0) return "by-product";
  return (mode & 0o100) !== 0 && (await isElf(file).catch(tolerateMissing(`Cannot read ${file}`)))
    ? "program"
    : "other";
}

export const isBuildProduct = (kind: FileKind): boolean => !["source", "header", "makefile", "other"].includes(kind);

/** What a source and its object have in common: `a` for `src/a.c`, `a.o` and `a.c.o`. */
export const stemOf = (file: string): string => path.basename(file).replace(/(?<=.)\..*/, "");
