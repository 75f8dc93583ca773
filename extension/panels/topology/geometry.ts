// Which box a drag crosses, and which an arrow key leads to.

export interface Point {
  x: number;
  y: number;
}

export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** Less than any CPU's box, in pixels. */
const stride = 4;

const holds = ({ x, y, width, height }: Rectangle, point: Point) =>
  point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;

/** In the order in which a straight line meets them. A quick pointer reports only a few points of its way. */
export function crossed<Item extends Rectangle>(items: Item[], from: Point, to: Point): Item[] {
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / stride));
  const met = Array.from({ length: steps + 1 }, (_, step) => {
    const point = { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps };
    return items.find((item) => holds(item, point)) ?? [];
  });
  return [...new Set(met.flat())] as Item[];
}

/** The nearest one below (`direction` 1) or above (-1). Staying in the column counts for more than a short way. */
export function nextInColumn<Item extends Rectangle>(items: Item[], from: Item, direction: 1 | -1): Item | undefined {
  const gap = (item: Item) => (direction > 0 ? item.y - from.y - from.height : from.y - item.y - item.height);
  const aside = (item: Item) => Math.max(0, item.x - from.x, from.x + 1 - item.x - item.width);
  const distance = (item: Item) => gap(item) + 4 * aside(item);
  return items.filter((item) => gap(item) >= 0).sort((a, b) => distance(a) - distance(b))[0];
}
