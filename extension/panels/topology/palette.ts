// The colours of values. Their lightness rises steadily, so that they read without colour vision and in every theme.

const low = { lightness: 0.38, hue: 290 };
const high = { lightness: 0.9, hue: 100 };

/** `level` runs from 0 to 1. */
export function paintOf(level: number): { background: string; color: string } {
  const lightness = low.lightness + level * (high.lightness - low.lightness);
  const hue = low.hue + level * (high.hue - low.hue);
  return { background: `oklch(${lightness} 0.13 ${hue})`, color: lightness > 0.58 ? "black" : "white" };
}

export const gradient = `linear-gradient(to right, ${Array.from({ length: 9 }, (_, step) => paintOf(step / 8).background).join()})`;
