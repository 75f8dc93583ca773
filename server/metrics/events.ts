import { Problem, type Obstacle } from "../model/problem";

/** The group that reads the clock and nothing else. */
export const clockGroup = "TIME";

export const defaultEvents = ["cycles", "instructions"];

export const notChosen: Obstacle = { reason: "It was not among the chosen events." };

/** The events that `-g` names. */
export function eventsOf(group: string | undefined): string[] {
  if (group === undefined) return defaultEvents;
  if (group === clockGroup) return [];
  const names = group.split(",").map((name) => name.trim());
  if (names.includes("")) {
    throw new Problem(
      `The list of events "${group}" has an empty entry.`,
      `Write ${clockGroup}, or names with one comma between, such as task-clock,page-faults.`,
    );
  }
  return [...new Set(names)];
}
