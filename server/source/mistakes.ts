// Finds mistakes in a file's markers, and the quick fixes for them. Code that might be right is not reported.
import { earlyExits } from "./early-exits";
import type { Text } from "./lines";
import type { Marker } from "./markers";
import type { MarkedRegion, Outline } from "./outline";
import { markerStatement, removal, surround } from "./rewriting";
import { covers, isFortran, lineage, scopeOf, statementAt, type Edit, type Span, type Statement } from "./syntax";

export interface QuickFix {
  title: string;
  edits: Edit[];
}

export interface Mistake extends Span {
  code: "unclosed-region" | "unmatched-stop" | "misspelt-region" | "early-exit" | "markers-in-innermost-loop";
  message: string;
  /** Worked out on demand, since few are ever looked at. */
  remedies: () => QuickFix[];
}

/** The markers that have no partner in their own routine. Nothing stands for a name that is not spelt out. */
export interface UnpairedMarkers {
  starts: Set<string | undefined>;
  stops: Set<string | undefined>;
  /** The names of all STARTs. One that stops its region on some paths may leave the rest to another routine. */
  started: Set<string | undefined>;
}

export function unpairedMarkersOf({ regions, looseStops, words }: Outline): UnpairedMarkers {
  const ofLaps = [...words.values()].some(({ isLap }) => isLap) ? [undefined] : [];
  return {
    starts: new Set([...looseRegions(regions).map(({ start }) => start.name), ...ofLaps]),
    stops: new Set([...looseStops.map(({ name }) => name), ...ofLaps]),
    started: new Set(regions.map(({ start }) => start.name)),
  };
}

function looseRegions(regions: MarkedRegion[]): MarkedRegion[] {
  return regions.filter(({ start, stops, isStopped }) => start.edge === "start" && stops.length === 0 && !isStopped);
}

const nameOf = ({ name, label }: Marker): string => (name === undefined ? label : `"${name}"`);

const stopWords: Partial<Record<string, string>> = { start: "stop", begin: "end", tic: "toc" };

/** The STOP that goes with a START, by its spelling. */
function stopFor(text: Text, start: Marker): string | undefined {
  const statement = markerStatement(text, start);
  const stop = statement.replace(/^([^(]*?)(start|begin|tic)/i, (_, head: string, word: string) => {
    const other = stopWords[word.toLowerCase()] ?? word;
    return (
      head +
      other.replace(/./g, (letter, index: number) => (/[A-Z]/.test(word[index] ?? "") ? letter.toUpperCase() : letter))
    );
  });
  return stop === statement ? undefined : stop;
}

function unclosed(text: Text, { start, loop }: MarkedRegion): Mistake {
  const remedies = (): QuickFix[] => {
    const own = statementAt(text.syntax.tree(), start.start);
    const siblings = own.parent?.children ?? [];
    const following = siblings.slice(siblings.indexOf(own) + 1);
    const last =
      following.find((each) => loop && covers(each, loop.start)) ?? following.findLast(({ kind }) => kind !== "exit");
    const stop = stopFor(text, start);
    const removed = removal(text, start);
    return [
      ...(last && stop && !own.isBare
        ? [
            {
              title: `Add a STOP after ${loop ? "the loop" : "this block's statements"}`,
              edits: surround(text, last, [], [stop]),
            },
          ]
        : []),
      ...(removed ? [{ title: "Remove this START", edits: [removed] }] : []),
    ];
  };
  return { ...spanOf(start), code: "unclosed-region", message: `Region ${nameOf(start)} is never stopped.`, remedies };
}

const spanOf = ({ start, end }: Span): Span => ({ start, end });

function misspelt({ lines }: Text, start: Marker, stop: Marker): Mistake {
  const rename = (wrong: Marker, right: Marker, edge: string): QuickFix[] =>
    wrong.argument && right.argument
      ? [
          {
            title: `Change the ${edge} to ${nameOf(right)}`,
            edits: [{ ...spanOf(wrong.argument), text: lines.text.slice(right.argument.start, right.argument.end) }],
          },
        ]
      : [];
  return {
    ...spanOf(stop.argument ?? stop),
    code: "misspelt-region",
    message: `This stops ${nameOf(stop)}, but line ${lines.lineOf(start.start) + 1} started ${nameOf(start)}.`,
    remedies: () => [...rename(stop, start, "STOP"), ...rename(start, stop, "START")],
  };
}

function unmatched(text: Text, stop: Marker): Mistake {
  const remedies = (): QuickFix[] =>
    [removal(text, stop)].flatMap((edit) => (edit ? { title: "Remove this STOP", edits: [edit] } : []));
  return { ...spanOf(stop), code: "unmatched-stop", message: `Region ${nameOf(stop)} is never started.`, remedies };
}

function pairingMistakes(text: Text, outline: Outline, elsewhere: UnpairedMarkers): Mistake[] {
  const own = unpairedMarkersOf(outline);
  const hasPartner = ({ name }: Marker, edge: keyof UnpairedMarkers): boolean =>
    [own[edge], elsewhere[edge]].some((names) =>
      name === undefined ? names.size > 0 : names.has(name) || names.has(undefined),
    );
  const stops = outline.looseStops.filter((stop) => !hasPartner(stop, "starts"));
  const scopeAt = ({ start }: Marker): Statement => scopeOf(statementAt(outline.syntax.tree(), start));
  const mistakes = looseRegions(outline.regions)
    .filter(({ start }) => !hasPartner(start, "stops"))
    .map((region) => {
      const index = stops.findIndex(
        (stop) => stop.start > region.start.start && scopeAt(stop) === scopeAt(region.start),
      );
      const [stop] = index < 0 ? [] : stops.splice(index, 1);
      return stop ? misspelt(text, region.start, stop) : unclosed(text, region);
    });
  return [...mistakes, ...stops.filter((stop) => !hasPartner(stop, "started")).map((stop) => unmatched(text, stop))];
}

function exitMistakes(text: Text, region: MarkedRegion): Mistake[] {
  const stop = region.stops.at(-1);
  if (stop === undefined) return [];
  return earlyExits(region, text.syntax.tree()).map((exit) => ({
    ...spanOf(exit),
    code: "early-exit",
    message: `This leaves region ${nameOf(region.start)} without stopping it.`,
    remedies: () => [
      { title: "Stop the region first", edits: surround(text, exit, [markerStatement(text, stop)], []) },
    ],
  }));
}

const cheapCalls =
  /^(?:if|sizeof|(?:f?abs|sqrt|exp|log|sin|cos|tan|pow|fma|f?min|f?max)f?|mod|real|dble|double|float)$/;

/** It handles the elements that the loop's variable picks, and calls nothing that might take long. */
function isElementwise({ mask, language }: Text["syntax"], loop: Statement, body: string): boolean {
  const variable = /(\w+)\s*=(?!=)/.exec(mask.slice(loop.start, loop.headEnd))?.[1];
  const isArray = (name: string): boolean =>
    isFortran(language) &&
    new RegExp(
      String.raw`^\s*(?:real|double|integer|complex|dimension)\b(?!.*(?:function|external)).*\b${name}\b(?:\s*\(|(?<=dimension.*))`,
      "m",
    ).test(mask);
  if (variable === undefined || (isFortran(language) && /:|\bcall\b/.test(body))) return false;
  const callsOut = [...body.matchAll(/(\w+)\s*\(/g)].some(([, name = ""]) => !cheapCalls.test(name) && !isArray(name));
  return !callsOut && new RegExp(String.raw`${isFortran(language) ? "\\(" : "\\["}[^\])]*\b${variable}\b`).test(body);
}

function innermostMistakes(text: Text, { start, stops: [stop], loop: inner }: MarkedRegion): Mistake[] {
  const { syntax } = text;
  if (stop === undefined || inner !== undefined || start.name === undefined || syntax.language === "python") return [];
  const loop = lineage(statementAt(syntax.tree(), start.start)).find(
    ({ kind }) => kind === "loop" || kind === "routine",
  );
  const body = syntax.mask.slice(start.end, statementAt(syntax.tree(), stop.start).start);
  if (loop?.kind !== "loop" || !covers(loop, stop.start) || !isElementwise(syntax, loop, body)) return [];
  const remedies = (): QuickFix[] => {
    const removed = [start, stop].flatMap((marker) => removal(text, marker) ?? []);
    const moved = surround(text, loop, [markerStatement(text, start)], [markerStatement(text, stop)]);
    return removed.length < 2 ? [] : [{ title: "Move the markers out of the loop", edits: [...moved, ...removed] }];
  };
  const message = `Region ${nameOf(start)} covers one step of an innermost loop. Its markers cost more than that step, and keep the loop from being vectorised.`;
  return [{ ...spanOf(start), code: "markers-in-innermost-loop", message, remedies }];
}

/** `elsewhere` has the other files' unpaired markers. Until those are known, no pair is called broken. */
export function mistakesIn(text: Text, outline: Outline, elsewhere: UnpairedMarkers | undefined): Mistake[] {
  return [
    ...(elsewhere ? pairingMistakes(text, outline, elsewhere) : []),
    ...outline.regions.flatMap((region) => [...exitMistakes(text, region), ...innermostMistakes(text, region)]),
  ];
}
