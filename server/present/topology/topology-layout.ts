// Where each part of a node is drawn. One layout serves every medium; only the scale differs.
import { largest, total } from "../../metrics/arithmetic";
import type { Topology } from "../../model/node/topology";
import { type TopologyPart, partsOf } from "./topology-tree";

interface Size {
  width: number;
  height: number;
}

/** A medium's measures, in its own unit: pixels, or character cells. */
export interface Scale {
  /** Of one character in a caption, whose font is monospaced. */
  character: Size;
  cpu: Size;
  /** From a box's edge to its contents. */
  padding: { side: number; top: number; bottom: number };
  /** From a caption to the boxes below it. */
  belowCaption: number;
  corePadding: number;
  /** Between neighbours: cores, the CPUs of a core, and all others. */
  gaps: { core: number; cpu: number; across: number; down: number };
}

/** A box's position is absolute, from the top left. */
export interface Box extends Omit<TopologyPart, "children">, Size {
  x: number;
  y: number;
  /** The label and the details, in lines that fit. Empty for a core and a CPU. */
  caption: string[];
  children: Box[];
}

interface Measured extends Size {
  part: TopologyPart;
  caption: string[];
  rows: Measured[][];
}

/** More than these side by side are never tried. */
const mostColumns = 8;
const separator = " · ";

const isRigid = ({ kind }: TopologyPart) => kind === "core" || kind === "cpu";

function captionOf({ label, details }: TopologyPart, columns: number): string[] {
  const lines: string[] = [];
  for (const whole of [label, ...details]) {
    // Names come from files.
    const phrase = whole.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ");
    const line = lines.at(-1);
    if (line !== undefined && line.length + separator.length + phrase.length <= columns) {
      lines[lines.length - 1] = line + separator + phrase;
    } else lines.push(phrase);
  }
  return lines;
}

class Layout {
  constructor(private readonly scale: Scale) {}

  /** No wider than `limit`, unless a single core or phrase is. */
  measure(part: TopologyPart, limit: number): Measured {
    const { cpu, character, padding, corePadding } = this.scale;
    if (part.kind === "cpu") return { part, caption: [], rows: [], ...cpu };
    if (part.kind === "core") {
      const row = part.children.map((child) => this.measure(child, limit));
      const width = this.widthOf(row, part) + 2 * corePadding;
      return { part, caption: [], rows: [row], width, height: cpu.height + 2 * corePadding };
    }
    const room = limit - 2 * padding.side;
    const rows = this.arrange(part, room);
    const caption = captionOf(part, Math.floor(room / character.width));
    const widths = [
      ...rows.map((row) => this.widthOf(row, part)),
      ...caption.map((line) => line.length * character.width),
    ];
    const height = this.topOfContents(caption, rows) + this.heightOf(rows, part) + padding.bottom;
    return { part, caption, rows, width: largest(widths) + 2 * padding.side, height };
  }

  /** Boxes grow to fill their row, so that edges line up. Cores and CPUs keep their size. */
  place({ part, caption, rows }: Measured, frame: Pick<Box, "x" | "y" | keyof Size>): Box {
    const { padding, corePadding } = this.scale;
    const inset = part.kind === "core" ? corePadding : padding.side;
    const children: Box[] = [];
    let y = frame.y + (part.kind === "core" ? corePadding : this.topOfContents(caption, rows));
    for (const row of rows) {
      const height = largest(row.map((child) => child.height));
      let spare = frame.width - 2 * inset - this.widthOf(row, part);
      let x = frame.x + inset;
      for (const [index, child] of row.entries()) {
        const growth = isRigid(child.part) ? 0 : Math.floor(spare / (row.length - index));
        const size = isRigid(child.part)
          ? { width: child.width, height: child.height }
          : { width: child.width + growth, height };
        children.push(this.place(child, { x, y, ...size }));
        spare -= growth;
        x += size.width + this.gapsIn(part).across;
      }
      y += height + this.gapsIn(part).down;
    }
    return { ...part, ...frame, caption, children };
  }

  private gapsIn({ kind, children }: TopologyPart): { across: number; down: number } {
    const { gaps } = this.scale;
    if (kind === "core") return { across: gaps.cpu, down: 0 };
    return children.every(isRigid) ? { across: gaps.core, down: gaps.core } : gaps;
  }

  private topOfContents(caption: string[], rows: Measured[][]): number {
    const { padding, character, belowCaption } = this.scale;
    return padding.top + caption.length * character.height + (rows.length > 0 ? belowCaption : 0);
  }

  private widthOf(row: Measured[], parent: TopologyPart): number {
    return total(row.map(({ width }) => width)) + this.gapsIn(parent).across * (row.length - 1);
  }

  private heightOf(rows: Measured[][], parent: TopologyPart): number {
    const heights = rows.map((row) => largest(row.map(({ height }) => height)));
    return total(heights) + this.gapsIn(parent).down * Math.max(rows.length - 1, 0);
  }

  /** Tries the children at the full width, at half of it and so on, and takes what is lowest. */
  private arrange(part: TopologyPart, room: number): Measured[][] {
    const tries = part.children.every(isRigid) ? 1 : Math.min(part.children.length, mostColumns);
    let best: Measured[][] = [];
    for (let columns = 1; columns <= tries; columns++) {
      const limit = (room - this.gapsIn(part).across * (columns - 1)) / columns;
      const children = part.children.map((child) => this.measure(child, limit));
      if (columns > 1 && children.some(({ width }) => width > limit)) break;
      const rows = this.evenRows(children, part, room);
      if (columns === 1 || this.heightOf(rows, part) < this.heightOf(best, part)) best = rows;
    }
    return best;
  }

  /** As few rows as fit, of like length: 14 cores make two rows of 7, not 12 and 2. */
  private evenRows(children: Measured[], parent: TopologyPart, room: number): Measured[][] {
    const flow = (mostInRow: number): Measured[][] => {
      const rows: Measured[][] = [];
      for (const child of children) {
        const row = rows.at(-1);
        const fits = row && row.length < mostInRow && this.widthOf([...row, child], parent) <= room;
        if (fits && row.every(({ part }) => isRigid(part) === isRigid(child.part))) row.push(child);
        else rows.push([child]);
      }
      return rows;
    };
    const tight = flow(Infinity);
    const even = flow(Math.ceil(children.length / tight.length));
    return even.length === tight.length ? even : tight;
  }
}

/** The machine's box, no wider than `width` unless a single core or phrase is. */
export function layOut(topology: Topology, scale: Scale, width: number): Box {
  const layout = new Layout(scale);
  const machine = partsOf(topology);
  const columns = Math.max(8, Math.floor((width - 2 * scale.padding.side) / scale.character.width));
  // A synthetic description can be of any length.
  if (machine.label.length > columns) machine.label = `${machine.label.slice(0, columns - 1)}…`;
  const measured = layout.measure(machine, width);
  return layout.place(measured, { x: 0, y: 0, width: measured.width, height: measured.height });
}

/** Each box before those inside it: the order to draw them in. */
export function* boxesIn(box: Box): Generator<Box> {
  yield box;
  for (const child of box.children) yield* boxesIn(child);
}

/** The digits of the highest CPU number. */
export function cpuDigits({ cores, offlineCpus }: Topology): number {
  return String(largest([...cores.flat(), ...offlineCpus])).length;
}

/** Some CPU is offline or outside the job, so that a drawing needs a legend. */
export function hasUnusableCpus({ cores, allowedCpus, offlineCpus }: Topology): boolean {
  return offlineCpus.length > 0 || cores.flat().length > allowedCpus.length;
}
