// Reads a group file, and those that it includes.
import { readText } from "../../machine/text-file";
import { composeGroup } from "../../metrics/groups/compose";
import { type GroupFile, parseGroupFile, type LocatedText } from "../../metrics/groups/group-file";
import type { Diagnostic } from "../../model/diagnostic";
import type { Group } from "../../model/results/group";
import { withHint } from "../../model/spelling";
import type { GroupLocation } from "./group-folders";

export interface GroupReading {
  group: Group;
  /** The file itself, without what it includes. */
  parsed: GroupFile;
  diagnostics: Diagnostic[];
}

/**
 * `known` is where INCLUDE looks. A file is passed over while it is being read, so a group can extend the one that it
 * hides. Shipped groups include only each other, as their formulas rely on each other's keys.
 */
export async function readGroup(at: GroupLocation, known: GroupLocation[], text?: string): Promise<GroupReading> {
  const parsed = parseGroupFile(text ?? (await readText(at.file)));
  const error = ({ line, column, text: message }: LocatedText): Diagnostic => {
    return { file: at.file, line, column, severity: "error", message };
  };
  const diagnostics = parsed.mistakes.map(error);
  const others = known.filter(
    ({ file, origin }) => file !== at.file && (at.origin !== "package" || origin === "package"),
  );
  const included: Group[] = [];
  for (const include of parsed.includes) {
    const location = others.find(({ name }) => name === include.text);
    if (location === undefined) {
      const message = `There is no group ${include.text} that this one could include.`;
      diagnostics.push(
        error({
          ...include,
          text: withHint(
            message,
            include.text,
            others.map(({ name }) => name),
          ),
        }),
      );
      continue;
    }
    const reading = await readGroup(location, others);
    included.push(reading.group);
    const [cause] = reading.diagnostics;
    if (cause) diagnostics.push(error({ ...include, text: describeDiagnostic(cause) }));
  }
  return { group: composeGroup(at.name, parsed, included), parsed, diagnostics };
}

export function describeDiagnostic({ file, line, column = 1, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${message}`;
}
