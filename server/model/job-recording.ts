// What one launch of an MPI job left behind, in plain JSON.
import type { Obstacle } from "./problem";
import type { Recording } from "./recording";
import type { Exit } from "./run";
import type { Topology } from "./node/topology";

export interface RankRecording {
  rank: number;
  /** An index into the job's `nodes`. */
  node: number;
  /** As its pins resolved on its node. Empty if it was not pinned. */
  cpus: number[];
  /** It did not end by itself: the job was cancelled, or another rank had failed. */
  stopped: boolean;
  /** Absent where nothing was to run, and where the rank was killed before it could save it. */
  recording?: Recording;
}

export interface JobRecording {
  /** The launcher's command line and its end. */
  argv: string[];
  exit: Exit;
  /** As in a `Recording`. */
  userSignal?: string;
  size: number;
  nodes: Topology[];
  /** The ranks that started, in ascending order. */
  ranks: RankRecording[];
}

/** Why a rank could not run or save its program. */
export interface RankObstacle extends Obstacle {
  rank: number;
  hostName?: string;
}
