// What is remembered of a project's copy between builds.
import { readFile, rename, writeFile } from "node:fs/promises";
import * as z from "zod";
import { tolerateMissing } from "../../log/tolerated-errors";
import type { CopyPlace } from "./copy-paths";
import { versionsSchema } from "./project-copy";

const stateSchema = z.object({
  /** All that decides what the compilers make of the sources, and that the build tool would not notice a change of. */
  recipe: z.string(),
  isConfigured: z.boolean(),
  versions: versionsSchema,
  /** The user's programs and objects that the build has turned out to need. */
  needed: z.array(z.string()),
  /** The original paths of what the last build left. */
  programs: z.array(z.string()),
  libraries: z.array(z.string()),
  /** The folders in which it compiled or linked anything. */
  busyFolders: z.array(z.string()),
});

export type CopyState = z.infer<typeof stateSchema>;

export function freshState(recipe: string, needed: string[] = []): CopyState {
  return { recipe, isConfigured: false, versions: {}, needed, programs: [], libraries: [], busyFolders: [] };
}

export function readState({ stateFile }: CopyPlace): Promise<CopyState | undefined> {
  return readFile(stateFile, "utf8")
    .then((text) => stateSchema.parse(JSON.parse(text)))
    .catch(tolerateMissing(`Cannot read ${stateFile}, so the build starts afresh`));
}

export async function writeState({ stateFile }: CopyPlace, state: CopyState): Promise<void> {
  await writeFile(`${stateFile}.new`, JSON.stringify(state));
  await rename(`${stateFile}.new`, stateFile);
}
