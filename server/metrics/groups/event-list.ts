// Makes a group of the events that `-g` lists directly.
import type { Group } from "../../model/results/group";
import { Problem } from "../../model/problem";
import { longestHeadline } from "./compose";

/** The events of `-g a,b:PMC0,cpu/event=1,umask=2/`. A comma between two slashes belongs to its event. */
export function groupOfEventList(text: string): Group {
  const entries = [...`${text},`.matchAll(/((?:\/[^/]*\/|[^,])*),/gy)].map(([, entry = ""]) => entry.trim());
  if (entries.includes("")) {
    throw new Problem(`The list of events "${text}" has an empty entry.`, "Put one comma between each two names.");
  }
  const events = [...new Set(entries)];
  return { name: text, summary: "", help: "", events, metrics: [], headline: events.slice(0, longestHeadline) };
}
