// Puts the regions of a run on the lines of a file: the join of what the text says with what the run saw.
import type { Region, Site } from "../model/run";
import type { TextLines } from "./lines";
import type { MarkedRegion, Outline } from "./outline";

export interface Placement {
  /** A START has several regions where its name is built at run time, and none if it was not reached. */
  atMarkers: Map<MarkedRegion, Region[]>;
  /** By 0-based line, where a run saw a START that the text does not show, as through a wrapper from a library. */
  atLines: Map<number, Region[]>;
}

/** The 0-based line that a recorded site is on now; `lost` where that line has changed; nothing for another file. */
export type SiteTracker = (site: Site) => number | "lost" | undefined;

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list === undefined) lists.set(key, [value]);
  else if (list.at(-1) !== value) list.push(value);
}

/** A run writes a byte that is not UTF-8 as `\xf6`. In the text it is whatever character the editor took it for. */
function spells(text: string, recorded: string): boolean {
  const outline = (name: string) => name.replace(/(?:\\x[\da-f]{2}|\P{ASCII})+/gu, "?");
  return text === recorded || (recorded.includes("\\x") && outline(text) === outline(recorded));
}

/** For a stack that passes no known site: the caller that spells the name, or else the START's own line outside a wrapper. */
function unmarkedLine(
  stack: ReturnType<SiteTracker>[],
  name: string,
  { wrappers }: Outline,
  lines: TextLines,
): number | undefined {
  const isInWrapper = (line: number) =>
    wrappers.some(({ start, end }) => lines.lineOf(start) <= line && line <= lines.lineOf(end));
  const outside = stack.filter((line) => typeof line === "number").filter((line) => !isInWrapper(line));
  const spelling = outside.find((line) => [`"${name}"`, `'${name}'`].some((text) => lines.at(line).includes(text)));
  return spelling ?? outside.find((line) => line === stack[0]);
}

/** A recorded site decides. The name serves where no site can: without `-g`, after an edit, and behind a function. */
export function placeRegions(regions: Region[], outline: Outline, lines: TextLines, follow: SiteTracker): Placement {
  const placement: Placement = { atMarkers: new Map(outline.regions.map((each) => [each, []])), atLines: new Map() };
  const [byLine, byName] = [new Map<number, MarkedRegion[]>(), new Map<string | undefined, MarkedRegion[]>()];
  for (const marked of outline.regions) {
    const { start, end, name } = marked.start;
    for (let line = lines.lineOf(start); line <= lines.lineOf(end); line++) append(byLine, line, marked);
    append(byName, name, marked);
  }

  for (const region of regions) {
    const stacks = [...region.sites.map((site) => [site]), ...(region.stacks ?? [])].map((stack) => stack.map(follow));
    const namesakes = region.kind === "marker" ? (byName.get(region.name) ?? []) : [];
    const found = new Set<MarkedRegion>();
    let isLost = stacks.length === 0 || stacks.some(({ length }) => length === 0);
    for (const stack of stacks) {
      const marked = stack
        .flatMap((line) => (typeof line === "number" ? (byLine.get(line) ?? []) : []))
        .filter(({ start: { name } }) => name === undefined || spells(name, region.name));
      for (const each of marked) found.add(each);
      if (marked.length > 0) continue;
      const line = unmarkedLine(stack, region.name, outline, lines);
      if (stack[0] === "lost" || (line !== undefined && namesakes.length > 0)) isLost = true;
      else if (line !== undefined) append(placement.atLines, line, region);
    }
    for (const marked of namesakes) {
      if (isLost || marked.start.form === "function" || marked.start.form === "class") found.add(marked);
    }
    for (const marked of found) append(placement.atMarkers, marked, region);
  }
  return placement;
}
