// Text measured in a terminal's columns. A Chinese character or an emoji takes two, and a combining accent none.
import stringWidth from "string-width";
import { largest } from "../../metrics/arithmetic";

const blanks = (text: string, width: number): string => " ".repeat(Math.max(0, width - stringWidth(text)));

export const alignLeft = (text: string, width: number): string => text + blanks(text, width);
export const alignRight = (text: string, width: number): string => blanks(text, width) + text;

export function widest(texts: string[]): number {
  return largest(texts.map((text) => stringWidth(text)));
}

/** The longest start of `text` that fits in `width`. It never ends between a letter and its accents. */
export function cutTo(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let used = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text))
    if ((used += stringWidth(segment)) > width) return text.slice(0, index);
  return text;
}

/** It leaves out the middle, since both the function and the line tell one loop's name from another's. */
export function cutInside(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const end = /[^\s(]{0,80}:\d+\)?$/.exec(text)?.[0] ?? "";
  const kept = stringWidth(end) + 4 <= width ? end : (/:\d+\)?$/.exec(text)?.[0] ?? "");
  return `${cutTo(text, Math.max(0, width - 1 - stringWidth(kept)))}…${kept}`;
}
