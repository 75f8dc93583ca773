import { realpath } from "node:fs/promises";
import path from "node:path";

const resolved = (file: string) => realpath(file).catch(() => undefined);

/**
 * Whether the path that a compiler or a program recorded means `file`. Where that path is relative, or does not exist
 * here because the program was built elsewhere, its end decides.
 */
export async function refersTo(recorded: string, file: string): Promise<boolean> {
  if (!path.isAbsolute(recorded)) return file.endsWith(`/${path.normalize(recorded).replace(/^(\.\.\/)+/, "")}`);
  const real = await resolved(recorded);
  return real === undefined ? path.basename(recorded) === path.basename(file) : real === (await resolved(file));
}
