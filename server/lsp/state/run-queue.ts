import { reportedElsewhere } from "../../log/tolerated-errors";
import type { Stage } from "../../workspace/run/observer";

export interface QueuedRun {
  readonly uri: string;
  readonly controller: AbortController;
  stage: Stage | "waiting" | "connecting" | "queued";
}

/** Runs take turns, because two at once would spoil each other's times. */
export class RunQueue {
  private queued: QueuedRun[] = [];
  private idle: Promise<unknown> = Promise.resolve();

  /** A document's new run cancels its earlier one. */
  add<T>(uri: string, work: (entry: QueuedRun) => Promise<T>): Promise<T> {
    this.runOf(uri)?.controller.abort();
    const entry: QueuedRun = { uri, controller: new AbortController(), stage: "waiting" };
    this.queued.push(entry);
    const finished = this.idle
      .then(() => work(entry))
      .finally(() => (this.queued = this.queued.filter((other) => other !== entry)));
    this.idle = finished.catch(reportedElsewhere);
    return finished;
  }

  get isBusy(): boolean {
    return this.queued.length > 0;
  }

  runOf(uri: string): QueuedRun | undefined {
    return this.queued.findLast((entry) => entry.uri === uri);
  }

  /** Resolves once all children have ended. */
  async cancelAll(): Promise<void> {
    for (const entry of this.queued) entry.controller.abort();
    await this.idle;
  }
}
