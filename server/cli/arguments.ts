import { InvalidArgumentError } from "commander";

export function toCount(most: number): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most.toLocaleString("en-US")}.`);
  };
}

/** For an option that may be repeated. */
export const collect = (text: string, earlier: string[] | undefined): string[] => [...(earlier ?? []), text];
