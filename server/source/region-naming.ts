// The name of a new region. Regions of one name are added up, so it must be the only one in the workspace.
import { lineage, type Statement, type Syntax } from "./syntax";

/** With `call likwid_markerStartRegion` and a number, it still ends by column 72. */
const longestInFixedForm = 28;

/** The class of a method: in front of its name, or around its definition. */
function classOf({ mask, language }: Syntax, routine: Statement): string | undefined {
  if (language === "python")
    return /^class\s+(\w+)/.exec(mask.slice(routine.parent?.start, routine.parent?.headEnd))?.[1];
  if (language !== "c") return undefined;
  const { parent: definition } = routine;
  const qualifier = /(\w+)\s*(?:<[^()]*>\s*)?::\s*$/.exec(
    mask.slice(definition?.start, routine.start).replace(/^[^]*>(?=[^<>]*<)/, ""),
  )?.[1];
  const body = definition?.parent;
  const head = body?.parent ? mask.slice(body.parent.start, body.start) : "";
  return qualifier ?? [...head.matchAll(/\b(?:class|struct|union)\s+(?:[A-Z_]{2,}\s+(?=\w))?(\w+)/g)].at(-1)?.[1];
}

/** After its routine, as `Heat::step`, and then `Heat::step-2`. */
export function newRegionName(syntax: Syntax, inner: Statement, taken: ReadonlySet<string | undefined>): string {
  const named = lineage(inner).filter(({ kind, name }) => kind === "routine" && name !== undefined);
  // Within a function of C, what looks like another is a macro with a body.
  const routine = syntax.language === "c" ? named.at(-1) : named[0];
  const owner = routine && classOf(syntax, routine);
  const own = routine?.name ?? "main";
  const whole = owner ? [owner, own].join(syntax.language === "c" ? "::" : ".") : own.replace(/^main$/, "loop");
  const stem = syntax.language === "fixed-fortran" ? whole.slice(0, longestInFixedForm) : whole;
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}-${number}`;
  return name;
}
