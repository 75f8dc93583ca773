// Finds room for labels, so that none covers another or a mark.
import { fontSize, widthOf, type Point, type Rectangle } from "./svg";

export const labelHeight = fontSize + 3;

export function around({ x, y }: Point, reach: number): Rectangle {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

function overlap(a: Rectangle, b: Rectangle): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function touch(some: Rectangle[], others: Rectangle[]): boolean {
  return some.some((a) => others.some((b) => overlap(a, b)));
}

/** Squares that together cover a line of the given thickness. */
export function along(from: Point, to: Point, reach: number): Rectangle[] {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / Math.max(reach, 3));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const share = step / Math.max(steps, 1);
    return around({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }, reach);
  });
}

/** In eighths of a turn from the right: level first, where a label is read most easily as a point's. */
const directions = [0, 4, 1, 7, 3, 5, 2, 6, 0.5, 7.5, 3.5, 4.5, 1.5, 2.5, 5.5, 6.5];
const distances = [7, 18, 32, 48, 68, 92, 120, 155];

/** No chart has room for more. Each search looks at every point, so without an end they would take quadratic time. */
const mostSearches = 100;

export class LabelSpace {
  private searches = 0;
  private readonly taken: Rectangle[] = [];
  private readonly labels: Rectangle[] = [];
  private readonly lines: Rectangle[] = [];
  private readonly leaders: Rectangle[] = [];

  constructor(private readonly area: Rectangle) {}

  reserve(...boxes: Rectangle[]): void {
    this.taken.push(...boxes);
  }

  /** A label covers a line only where there is no other room nearby. */
  avoid(from: Point, to: Point): void {
    this.lines.push(...along(from, to, 1.5));
  }

  /** Takes the boxes if all are free. */
  claim(boxes: Rectangle[]): boolean {
    const isFree = boxes.every((box) => this.isFree(box));
    if (isFree) this.reserve(...boxes);
    return isFree;
  }

  /** The nearest room for a point's label, and where a line to it ends if it needs one. A large mark adds a `gap`. */
  placeNear(point: Point, text: string, gap = 0): { box: Rectangle; leader?: Point } | undefined {
    if (++this.searches > mostSearches) return undefined;
    const width = widthOf(text);
    const candidates = distances
      .map((distance) => distance + gap)
      .flatMap((distance, ring) =>
        directions.map((direction) => {
          const [dx, dy] = [Math.cos((direction * Math.PI) / 4), Math.sin((direction * Math.PI) / 4)];
          const end = { x: point.x + distance * dx, y: point.y + distance * dy };
          const side = (toward: number): number => (Math.abs(toward) < 0.1 ? 0.5 : toward < 0 ? 1 : 0);
          const box = { x: end.x - side(dx) * width, y: end.y - side(dy) * labelHeight, width, height: labelHeight };
          return { box, ring, leader: ring > 0 ? end : undefined };
        }),
      );
    // In rings: how much farther a label goes to keep clear of a line, or of another label's leader.
    const costOf = ({ box, ring, leader }: (typeof candidates)[0]): number => {
      const path = leader ? along(point, leader, 1) : [];
      const isCrossed = touch([box], this.leaders) || touch(path, this.labels);
      return ring + (touch([box], this.lines) ? 2.5 : 0) + (isCrossed ? 6 : 0);
    };
    let [chosen, least]: [(typeof candidates)[0] | undefined, number] = [undefined, Infinity];
    for (const candidate of candidates) {
      const cost = candidate.ring < least && this.isFree(candidate.box) ? costOf(candidate) : Infinity;
      if (cost < least) [chosen, least] = [candidate, cost];
    }
    if (chosen) for (const list of [this.taken, this.labels]) list.push(chosen.box);
    if (chosen?.leader) this.leaders.push(...along(point, chosen.leader, 1));
    return chosen;
  }

  private isFree(box: Rectangle): boolean {
    const { x, y, width, height } = this.area;
    const isInside = box.x >= x && box.y >= y && box.x + box.width <= x + width && box.y + box.height <= y + height;
    return isInside && !touch([box], this.taken);
  }
}

/** Moves heights apart, about their middle, until labels at them do not touch. They must be ascending. */
export function spreadOut(heights: number[], least: number): number[] {
  const runs: { wanted: number[]; top: number }[] = [];
  for (const height of heights) {
    let wanted = [height];
    const topOf = () =>
      Math.max(least, wanted.reduce((a, b) => a + b) / wanted.length - ((wanted.length - 1) * labelHeight) / 2);
    for (let last = runs.at(-1); last && last.top + last.wanted.length * labelHeight > topOf(); last = runs.at(-1)) {
      wanted = [...last.wanted, ...wanted];
      runs.pop();
    }
    runs.push({ wanted, top: topOf() });
  }
  return runs.flatMap(({ wanted, top }) => wanted.map((_, index) => top + index * labelHeight));
}
