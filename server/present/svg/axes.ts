// Scales, and the frame that shows them.
import { pathThrough, tag, widthOf, type Markup, type Rectangle } from "./svg";

export interface Scale {
  low: number;
  high: number;
  ticks: number[];
  /** From 0 at `low` to 1 at `high`. */
  share(value: number): number;
}

/** With many `pixels` to a decade, it has ticks in between. */
export function logScale(low: number, high: number, pixels = 0): Scale {
  const [first, last] = [Math.floor(Math.log10(low)), Math.ceil(Math.log10(high))];
  const steps = high / low < 20 || pixels / Math.log10(high / low) > 160 ? [1, 2, 5] : [1];
  const ticks = Array.from({ length: last - first + 1 }, (_, decade) =>
    steps.map((step) => step * 10 ** (first + decade)),
  );
  return {
    low,
    high,
    ticks: ticks.flat().filter((tick) => tick >= low && tick <= high),
    share: (value) => Math.log(value / low) / Math.log(high / low),
  };
}

/** From 0. Its ticks are at least `finest` apart. */
export function linearScale(high: number, finest = 0): Scale {
  const decade = 10 ** Math.floor(Math.log10(high / 8));
  const step = Math.max(finest, decade * ([1, 2, 5].find((factor) => high / (decade * factor) <= 8) ?? 10));
  const ticks = Array.from({ length: Math.floor(high / step) + 1 }, (_, index) => index * step);
  return { low: 0, high, ticks, share: (value) => value / high };
}

export interface Axis extends Scale {
  title: string;
  format(tick: number): string;
}

/** What a frame needs around its area. */
export const margin = { left: 58, bottom: 36 };

export class Frame {
  constructor(
    readonly area: Rectangle,
    readonly across: Axis,
    readonly upwards: Axis,
  ) {}

  x(value: number): number {
    return this.area.x + this.area.width * this.across.share(value);
  }

  y(value: number): number {
    return this.area.y + this.area.height * (1 - this.upwards.share(value));
  }

  draw(): Markup[] {
    const { area, across, upwards } = this;
    const [right, bottom] = [area.x + area.width, area.y + area.height];
    const grid = [
      ...across.ticks.map((tick) => pathThrough([area.y, bottom].map((y) => ({ x: this.x(tick), y })))),
      ...upwards.ticks.map((tick) => pathThrough([area.x, right].map((x) => ({ x, y: this.y(tick) })))),
    ];
    const widest = Math.max(...across.ticks.map((tick) => widthOf(across.format(tick))));
    const thinned = ({ ticks }: Axis, room: number, each: number) =>
      ticks.filter((_, index) => index % Math.ceil((ticks.length * each) / room) === 0);
    return [
      tag("path", { d: grid.join(""), stroke: "currentColor", opacity: 0.14 }),
      tag("rect", { ...area, fill: "none", stroke: "currentColor", opacity: 0.45 }),
      tag(
        "g",
        { "text-anchor": "middle" },
        thinned(across, area.width, widest + 8).map((tick) =>
          tag("text", { x: this.x(tick), y: bottom + 15 }, across.format(tick)),
        ),
        tag("text", { x: area.x + area.width / 2, y: bottom + 31 }, across.title),
        tag("text", { transform: `translate(12 ${area.y + area.height / 2}) rotate(-90)` }, upwards.title),
      ),
      tag(
        "g",
        { "text-anchor": "end" },
        thinned(upwards, area.height, 16).map((tick) =>
          tag("text", { x: area.x - 5, y: this.y(tick) + 4 }, upwards.format(tick)),
        ),
      ),
    ];
  }
}

/** Short enough for the margin. */
export function plainNumber(value: number): string {
  const isOrdinary = value === 0 || (value >= 0.000_999 && value < 1e5);
  return isOrdinary ? String(Number(value.toPrecision(3))) : value.toExponential(0);
}
