// The events that the timed pass sampled by instruction, such as cycles, as metrics of the hot regions.
import { total } from "../../metrics/arithmetic";
import { groupBy } from "../../model/grouping";
import type { Metrics } from "../../model/metric";
import type { Cost, Place, Profile } from "../../model/profile";
import type { Readings } from "../../model/recording";

const note = "The event was sampled by instruction. What happened in called functions is shared out by call paths.";

/**
 * The places at which events were sampled, each with those events as its cost. A kernel that throttles the samples or
 * misses an overflow loses some of an event, so they only share out what was `counted`.
 */
export function placesWithEvents({ events = [] }: Profile, counted: Readings, places: Place[]): Place[] {
  const scaled = [...groupBy(events, ({ event }) => event)].flatMap(([event, all]) => {
    const sampled = total(all.map(({ amount }) => amount));
    return all.map((each) => ({ ...each, amount: (each.amount * (counted[event]?.value ?? sampled)) / sampled }));
  });
  return [...groupBy(scaled, ({ place }) => places[place])].flatMap(([place, here]) =>
    place ? { ...place, cost: Object.fromEntries(here.map(({ event, amount }) => [event, amount])) } : [],
  );
}

/** An event of which no sample fell in the region is left out, since that does not show that it never happened. */
export function eventMetrics(cost: Cost = {}): Metrics {
  return Object.fromEntries(
    Object.entries(cost).flatMap(([event, amount = 0]) =>
      amount >= 1 ? [[event, { value: Math.round(amount), unit: "", source: "estimated", note }]] : [],
    ),
  );
}
