// Arguments and variables are bytes, and Node loses those that are not UTF-8. Such a text travels with a private-use
// character for each byte from 0x80 on, and native/programs/launch/raw_bytes.cpp turns those back for the program.
import { isUtf8 } from "node:buffer";
import { readFileSync, readlinkSync } from "node:fs";
import { Problem } from "../model/problem";

const firstEscape = 0x10ff00;
const escapes = /[\u{10ff80}-\u{10ffff}]/gu;

const hasRawBytes = (text: string): boolean => text.search(escapes) >= 0;

/** `bytes` has a character for each byte. */
function escaped(bytes: string): string {
  const buffer = Buffer.from(bytes, "latin1");
  if (isUtf8(buffer) && !hasRawBytes(buffer.toString())) return buffer.toString();
  return bytes.replace(/[\x80-\xff]/g, (byte) => String.fromCodePoint(firstEscape + byte.charCodeAt(0)));
}

const wordsIn = (file: string): string[] => readFileSync(file, "latin1").split("\0").slice(0, -1).map(escaped);

/** Mends `process.argv` and `process.env`. */
export function keepRawBytes(): void {
  const count = process.argv.length - 2;
  if (count > 0) process.argv.splice(2, count, ...wordsIn("/proc/self/cmdline").slice(-count));
  for (const variable of wordsIn("/proc/self/environ").filter(hasRawBytes)) {
    const [name = "", ...value] = variable.split("=");
    process.env[name] = value.join("=");
  }
}

/** For a name that Ridgeline itself would have to use. `what` begins the message. */
export function requireUtf8(what: string, name: string): void {
  if (!hasRawBytes(name)) return;
  const shown = name.replace(escapes, (escape) => `\\x${((escape.codePointAt(0) ?? 0) - firstEscape).toString(16)}`);
  throw new Problem(
    `${what} ${shown} is not UTF-8.`,
    "Only a program's arguments and variables may have such bytes. Rename it, for example with convmv.",
  );
}

/** Node would take it for another directory. */
export function requireUtf8WorkingDirectory(): void {
  requireUtf8("The name of the working directory", escaped(readlinkSync("/proc/self/cwd", "latin1")));
}
