// The pieces that charts are written in. Whatever is not made by `tag` is text, and is escaped.

export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | false | undefined | Content[];

export function escapeXml(text: string): string {
  // XML has no way to write most control characters.
  return text
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/(?!\n)[\p{Cc}\uFFFE\uFFFF]/gu, "\uFFFD");
}

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join("");
  return content instanceof Markup ? content.source : typeof content === "string" ? escapeXml(content) : "";
}

export function tag(
  name: string,
  attributes: Record<string, string | number | undefined>,
  ...content: Content[]
): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? Number(value.toFixed(2)) : escapeXml(value)}"`;
  });
  return new Markup(`<${name}${written.join("")}>${render(content)}</${name}>`);
}

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rectangle extends Point, Size {}

export function pathThrough(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

export const fontSize = 11;

const ems: [RegExp, number][] = [
  [/[ .,:;|'()/ijlftI]/, 0.38],
  [/[A-LN-VX-Z]/, 0.76],
  [/(?![mwMW%@])[!-~]/, 0.65],
];

/** A little more than any usual sans-serif font takes. */
export function widthOf(text: string): number {
  const emsOf = (sign: string): number => ems.find(([signs]) => signs.test(sign))?.[1] ?? 1.05;
  return fontSize * Array.from(text, emsOf).reduce((a, b) => a + b, 0);
}

/** These colours suit light and dark backgrounds, since an image in a hover cannot know the theme. */
export const palette = { ink: "#898989", blue: "#3b8fd9", green: "#2b9e66", amber: "#c07f12", red: "#e0564f" };

export interface Canvas extends Size {
  /** It is a file of its own, with a white background. Otherwise a page can set its `color`. */
  standalone?: boolean;
}

export function picture({ width, height, standalone }: Canvas, label: string, ...content: Content[]): string {
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "aria-label": label,
    "font-family": "system-ui, 'Segoe UI', 'DejaVu Sans', sans-serif",
    "font-size": fontSize,
    color: standalone ? "#1f2328" : palette.ink,
    fill: "currentColor",
  };
  return tag("svg", attributes, standalone && tag("rect", { width, height, fill: "#ffffff" }), content).source;
}
