import assert from "node:assert/strict";
import { mergeTimelines, type RankTimeline } from "../../../server/machine/mpi/timeline";

/** A rank that counts 10 events a second, on a socket that moves 100 bytes a second. */
function rank(node: number, ends: number[]): RankTimeline {
  const intervals = ends.map((end, index) => {
    const time = end - (ends[index - 1] ?? 0);
    const socket = {
      socket: 0,
      time,
      firstStart: end - time,
      lastStop: end,
      readings: { bytes: { value: 100 * time } },
    };
    return { end, time, targets: [{ events: { value: 10 * time } }], sockets: [socket] };
  });
  return { node, intervals };
}

describe("the timeline of a job", () => {
  it("adds up the ranks by time, where one's sample came late and another ended early", () => {
    const job = mergeTimelines([rank(0, [2, 3]), rank(0, [1, 2, 3, 4]), rank(0, [1])]);
    assert.deepEqual(
      job.map(({ end, targets }) => `${end}:${targets[0].events.value}`),
      ["1:30", "2:20", "3:20", "4:10"],
    );
  });

  it("counts each socket of each node once", () => {
    const [{ sockets }] = mergeTimelines([rank(0, [1]), rank(0, [1]), rank(1, [1])]);
    assert.deepEqual(
      sockets.map(({ readings }) => readings.bytes.value),
      [100, 100],
    );
  });

  it("has no value where a rank has none", () => {
    const blind = rank(0, [1, 2]);
    blind.intervals[1].targets = [{ events: { value: null, obstacle: { reason: "No counter." } } }];
    assert.deepEqual(
      mergeTimelines([blind, rank(0, [1, 2])]).map(({ targets }) => targets[0].events.value),
      [20, null],
    );
  });
});
