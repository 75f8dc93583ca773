// What one pass over a program left behind: raw totals, already symbolised, in plain JSON. Times are in seconds.
import type { Obstacle } from "./problem";
import type { Exit, Site } from "./run";

/** One counter's total. `scaled` marks an event that the kernel multiplexed, so that its value is extrapolated. */
export type Reading = { value: number; scaled?: true } | { value: null; obstacle: Obstacle };

/**
 * By event name in the timed pass, and by the names of `native/counting/counts.hpp` in the counting pass.
 * `task-clock` and `cpu-clock` are in seconds.
 */
export type Readings = Record<string, Reading>;

/** What one thread did in one region. */
export interface Tally {
  /** `RecordedThread.index` of the thread. */
  thread: number;
  /** Completed START/STOP pairs; 0 for a thread that only worked under a region that serial code opened. */
  calls: number;
  time: number;
  /** The first START and the last STOP on the node's monotonic clock: they tell concurrent threads from successive. */
  firstStart: number;
  lastStop: number;
  /** The thread or the program ended between a START and its STOP. That last call is not in the totals. */
  leftOpen: boolean;
  unmatchedStops: number;
  readings: Readings;
}

export interface RecordedRegion {
  name: string;
  startSites: Site[];
  stopSites: Site[];
  /** For STARTs that are plain calls, not macros: each call's line, then those of its callers, through any wrappers. */
  startStacks?: Site[][];
  tallies: Tally[];
}

export interface RecordedThread {
  /** The place in the process's order of creation; the main thread is 0. */
  index: number;
  /** The OS id of the CPU that the thread was pinned to, or else last seen on. */
  cpu: number | null;
  pinned: boolean;
}

export interface RecordedProcess {
  pid: number;
  program: string;
  /** The process called LIKWID_MARKER_CLOSE. */
  closed: boolean;
  /** The measured time of one START/STOP pair here, with its events. Null without markers and in the counting pass. */
  markerCost: number | null;
  threads: RecordedThread[];
  /** Empty in a process that used no marker. */
  regions: RecordedRegion[];
  /** Each thread from its start to its end, markers or not. Lacks the threads that a crash or a kill cut short. */
  lifetimes: Tally[];
  /** Things that went wrong inside the probe: a limit reached, a full disk, a damaged file, a CPU refused. */
  faults: Obstacle[];
}

/** All the modelled caches of one level that are alike. A level of a hybrid CPU has several such entries. */
export interface ModelledCaches {
  level: number;
  bytes: number;
  ways: number;
  /** It holds what L2 evicts, and no copy of what L2 holds. */
  victim: boolean;
  /** How many of them the threads use, and the most threads that share one. */
  count: number;
  sharedBy: number;
}

export interface CacheModel {
  /** The CPU's name, or else that of the topology's file or its description. */
  machine: string;
  /** It is not the node that ran the program, whose times therefore do not go with the traffic. */
  foreign: boolean;
  sampled: boolean;
  /** The length of the pin list. Without one, a foreign machine's cores or this job's CPUs. */
  threads: number;
  /** From L1 outwards. Level 3 is missing on a machine without one. */
  levels: ModelledCaches[];
  /** Sentences on where the model had to depart from the topology, or fill a gap in it. */
  assumptions: string[];
}

export interface Recording {
  exit: Exit;
  /** The whole process tree as the launcher saw it. It is there even for a static binary or after a kill. */
  total: { time: number; readings: Readings };
  /** In order of their start. Empty where the probe could not be loaded; `unprobed` then says why. */
  processes: RecordedProcess[];
  unprobed?: Obstacle;
  /** A counting pass that asked for caches has one of these two. With `unmodelled`, all but the traffic is counted. */
  cacheModel?: CacheModel;
  unmodelled?: Obstacle;
}
