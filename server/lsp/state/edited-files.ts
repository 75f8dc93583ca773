// Which of a run's other sources, such as its headers, have changed since.
import path from "node:path";
import { statIfPresent, textIfPresent } from "../../machine/optional-files";
import type { Run } from "../../model/run";
import { fingerprintsOf, isEdited } from "../../source/line-tracking";
import { decodeFingerprints } from "../../workspace/store/snapshots";
import type { Sources } from "./sources";

type Snapshot = NonNullable<Run["sources"]>[number];

/** Every keystroke asks again, so a file is only read when it has a new version. */
const verdicts = new WeakMap<Snapshot, { version: string; isEdited: boolean }>();

/** Nothing is known of a file that is not here, as with a run from another machine. */
async function hasChanged(sources: Sources, snapshot: Snapshot, file: string): Promise<boolean> {
  const document = sources.document(sources.uriOf(file));
  const status = await statIfPresent(file);
  if (!status?.isFile()) return false;
  if (snapshot.fingerprints === undefined) return true;
  const version = `${file} ${status.mtimeMs} ${status.size} ${document?.version}`;
  const known = verdicts.get(snapshot);
  if (known?.version === version) return known.isEdited;
  const text = document?.getText() ?? (await textIfPresent(file));
  const verdict = text !== undefined && isEdited(decodeFingerprints(snapshot.fingerprints), fingerprintsOf(text));
  verdicts.set(snapshot, { version, isEdited: verdict });
  return verdict;
}

/** `file` is the one that asks, and `recorded` its path in the run, which may be that of another checkout. */
export async function editedBeside(sources: Sources, run: Run, file: string, recorded = file): Promise<string[]> {
  const others = (run.sources ?? []).filter((snapshot) => snapshot.file !== recorded);
  const edited = await Promise.all(
    others.map(async (snapshot) => {
      const here = path.resolve(path.dirname(file), path.relative(path.dirname(recorded), snapshot.file));
      return (await hasChanged(sources, snapshot, here)) ? [here] : [];
    }),
  );
  return edited.flat();
}
