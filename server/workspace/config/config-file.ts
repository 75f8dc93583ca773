// Changes a `ridgeline.json` on disk.
import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { decodeText } from "../../machine/text-file";
import type { SettingsChange } from "../../model/config";
import { Problem } from "../../model/problem";
import { withSettings } from "./config-edit";
import { replaceFile } from "../store/store";

/** Empty where there is no file yet. */
export async function savedBytes(file: string): Promise<Buffer> {
  return readFile(file).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return Buffer.alloc(0);
    throw Problem.from(`Cannot read ${file}`, error);
  });
}

export async function changeSavedSettings(file: string, change: SettingsChange): Promise<void> {
  const bytes = await savedBytes(file);
  if (!isUtf8(bytes)) {
    throw new Problem(`${file} was not changed, because it is not in UTF-8.`, "Save it in that encoding.");
  }
  const text = decodeText(bytes);
  const next = withSettings(file, text, change);
  if (next === text) return;
  // What decoding dropped is a byte-order mark, which the file keeps.
  const mark = bytes.toString("utf8", 0, bytes.length - Buffer.byteLength(text));
  await replaceFile(file, mark + next).catch((error: unknown) => {
    throw Problem.from(`Cannot write ${file}`, error);
  });
}
