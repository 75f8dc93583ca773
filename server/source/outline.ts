/** Lines and characters count from 0, and characters in UTF-16 units, as editors do. */
export interface Position {
  line: number;
  character: number;
}

export interface Span {
  start: Position;
  end: Position;
}

/** A START in the source, with what belongs to it. */
export interface MarkedRegion {
  /** Null where the source does not spell the name out: a variable, a call or a macro. */
  name: string | null;
  /** Tells this START from the file's others, and stays the same when lines move. */
  key: string;
  start: Span;
  /** Several where branches each stop the region. */
  stops: Span[];
  /** The head of the first loop inside the region, such as `for (...)`. */
  loop: Span | null;
}

/** What Ridgeline needs to know of a source file. */
export interface Outline {
  regions: MarkedRegion[];
  /** The name of the function `main`, where the file defines it. */
  main: Span | null;
}

export function contains({ start, end }: Span, position: Position): boolean {
  const notAfter = (a: Position, b: Position) => a.line < b.line || (a.line === b.line && a.character <= b.character);
  return notAfter(start, position) && notAfter(position, end);
}
