import type { Readable, Writable } from "node:stream";
import type { Obstacle } from "../../model/problem";
import type { ProjectPaths } from "./paths";

/** A byte stream to a running server. */
export interface Channel extends Omit<ProjectPaths, "root"> {
  input: Readable;
  output: Writable;
  token?: string;
  /** Such as the job and the node. */
  place?: string;
  /** Resolves, once all is over, to why it ended. */
  ended: Promise<Obstacle>;
  /** Resolves once the other side has had its time to clear up. */
  close(): Promise<void>;
}
