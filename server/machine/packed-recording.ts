// A recording as the addon hands it over. Making each of a million readings an object through N-API takes seconds, so
// tallies come as rows of numbers and become objects here.
import type { Reading, Readings, RecordedProcess, RecordedRegion, Tally } from "../model/recording";

interface PackedTallies {
  /** For each tally, its seven fields in the order of `Tally`, then the value of each reading. */
  rows: Float64Array;
  /** By row: the readings of tallies in which one is missing or scaled. */
  irregular: Partial<Record<number, Readings>>;
}

export interface PackedProcess extends Omit<RecordedProcess, "regions" | "lifetimes"> {
  regions: (Omit<RecordedRegion, "tallies"> & { tallies: PackedTallies })[];
  lifetimes: PackedTallies;
}

const fieldCount = 7;

/** Most readings are 0, and share this object. */
const zero: Reading = Object.freeze({ value: 0 });

export function unpackProcesses(processes: PackedProcess[], readingNames: string[]): RecordedProcess[] {
  const width = fieldCount + readingNames.length;
  const zeros: Readings = Object.fromEntries(readingNames.map((name) => [name, zero]));

  const unpack = ({ rows, irregular }: PackedTallies): Tally[] =>
    Array.from({ length: rows.length / width }, (_, row) => {
      const at = (column: number): number => rows[row * width + column] ?? NaN;
      const readings = { ...zeros };
      readingNames.forEach((name, index) => {
        const value = at(fieldCount + index);
        if (value !== 0) readings[name] = { value };
      });
      return {
        thread: at(0),
        calls: at(1),
        time: at(2),
        firstStart: at(3),
        lastStop: at(4),
        leftOpen: at(5) !== 0,
        unmatchedStops: at(6),
        readings: irregular[row] ?? readings,
      };
    });

  return processes.map((process) => ({
    ...process,
    regions: process.regions.map((region) => ({ ...region, tallies: unpack(region.tallies) })),
    lifetimes: unpack(process.lifetimes),
  }));
}
