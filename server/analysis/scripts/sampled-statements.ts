// The statements of the user's scripts that a timed pass sampled, each with all that it called.
import { largest, total } from "../../metrics/arithmetic";
import { groupBy } from "../../model/grouping";
import type { MachineFunction, SourceFrame } from "../../model/profile";
import type { Recording } from "../../model/recording";
import { cpuTimeOf, pathTo, pathTreeOf, type PathFrame } from "../hot/path-tree";
import { isSystem, ProgramCode, type ProgramSources } from "../hot/program-code";

/** Who does a statement's work: a compiled library such as NumPy, the interpreter itself, or the import of a module. */
export type Performer = "library" | "interpreter" | "import";

export interface SampledStatement {
  file: string;
  line: number;
  endLine: number;
  performer: Performer;
  samples: number;
  /** In seconds. */
  cpuTime: number;
  /** Of the CPU time of the whole pass. */
  share: number;
  /** When its first and its last sample were taken. */
  first: number;
  last: number;
}

/** A statement that calls NumPy on small arrays spends much of its time in the interpreter, and is still NumPy's. */
const leastLibraryShare = 0.25;

const isPartOfPython = (each: MachineFunction): boolean =>
  each.isScript === true || isSystem(each) || /\/lib-dynload\/|\/libm[-.]/.test(each.module);

/** The innermost of the user's script lines on a path, and who works beneath it. */
function ownerOf(last: PathFrame, code: ProgramCode): { frame: SourceFrame; performer: Performer } | undefined {
  const places = pathTo(last).map(({ place }) => place);
  const depth = places.findLastIndex((place) => code.functionOf(place).isScript && code.isOwn(place));
  const frame = places[depth]?.frames[0];
  if (frame === undefined) return undefined;
  const below = places.slice(depth + 1).map((place) => code.functionOf(place));
  if (below.some(({ module }) => /importlib[./]_bootstrap/.test(module))) return { frame, performer: "import" };
  return { frame, performer: below.every(isPartOfPython) ? "interpreter" : "library" };
}

/** The heaviest first. */
export function sampledStatements({ profile }: Recording, sources: ProgramSources): SampledStatement[] {
  if (profile === undefined || "reason" in profile || profile.paths === undefined) return [];
  if (!profile.code.functions.some(({ isScript }) => isScript)) return [];
  const code = new ProgramCode(profile.code, sources);
  const { samples } = pathTreeOf(profile.paths, code);
  const cpuTime = total(samples.map(cpuTimeOf));
  const owned = samples.flatMap((sample) => {
    const owner = cpuTimeOf(sample) > 0 ? ownerOf(sample.frame, code) : undefined;
    if (owner === undefined) return [];
    const { file, line: sampled } = owner.frame;
    const { line, endLine } = sources.files.get(file)?.statementAt(sampled) ?? { line: sampled, endLine: sampled };
    return { ...sample, file, line, endLine, performer: owner.performer };
  });
  return [...groupBy(owned, ({ file, line }) => `${line} ${file}`).values()]
    .flatMap((some): SampledStatement | [] => {
      if (some[0] === undefined) return [];
      const { file, line, endLine } = some[0];
      const seconds = total(some.map(cpuTimeOf));
      const shareOf = (wanted: Performer) =>
        total(some.filter(({ performer }) => performer === wanted).map(cpuTimeOf)) / seconds;
      const other = shareOf("import") > shareOf("interpreter") ? "import" : "interpreter";
      return {
        ...{ file, line, endLine },
        performer: shareOf("library") >= leastLibraryShare ? "library" : other,
        samples: total(some.map((each) => each.samples)),
        cpuTime: seconds,
        share: seconds / cpuTime,
        first: some.reduce((earliest, { first }) => Math.min(earliest, first), Infinity),
        last: largest(some.map(({ last }) => last)),
      };
    })
    .sort((a, b) => b.share - a.share);
}
