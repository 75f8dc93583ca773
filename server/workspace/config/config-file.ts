// Changes a `ridgeline.json` on disk.
import { readFile } from "node:fs/promises";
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
  const text = bytes.toString();
  if (!bytes.equals(Buffer.from(text))) {
    throw new Problem(`${file} was not changed, because it is not in UTF-8.`, "Save it in that encoding.");
  }
  const next = withSettings(file, text, change);
  if (next === text) return;
  await replaceFile(file, next).catch((error: unknown) => {
    throw Problem.from(`Cannot write ${file}`, error);
  });
}
