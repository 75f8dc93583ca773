// Files that need not exist. One that exists and cannot be read counts as missing too, and the log says why.
import type { Dirent, Stats } from "node:fs";
import { lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { tolerateMissing } from "../log/tolerated-errors";
import { decodeText } from "./text-file";

export function statIfPresent(file: string): Promise<Stats | undefined> {
  return stat(file).catch(tolerateMissing(`Cannot look at ${file}`));
}

export async function isFile(file: string): Promise<boolean> {
  return (await statIfPresent(file))?.isFile() === true;
}

export function lstatIfPresent(file: string): Promise<Stats | undefined> {
  return lstat(file).catch(tolerateMissing(`Cannot look at ${file}`));
}

export function realpathIfPresent(file: string): Promise<string | undefined> {
  return realpath(file).catch(tolerateMissing(`Cannot resolve ${file}`));
}

export function bytesIfPresent(file: string): Promise<Buffer | undefined> {
  return readFile(file).catch(tolerateMissing(`Cannot read ${file}`));
}

export function textIfPresent(file: string, encoding: "utf8" | "latin1" = "utf8"): Promise<string | undefined> {
  return readFile(file)
    .then((bytes) => (encoding === "utf8" ? decodeText(bytes) : bytes.toString(encoding)))
    .catch(tolerateMissing(`Cannot read ${file}`));
}

export async function namesInFolder(folder: string): Promise<string[]> {
  return (await readdir(folder).catch(tolerateMissing(`Cannot list ${folder}`))) ?? [];
}

export async function entriesInFolder(folder: string): Promise<Dirent[]> {
  return (await readdir(folder, { withFileTypes: true }).catch(tolerateMissing(`Cannot list ${folder}`))) ?? [];
}
