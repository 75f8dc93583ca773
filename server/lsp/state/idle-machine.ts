// Gives a request that measures the project's machine, once no run is using it.
import path from "node:path";
import type { CancellationToken } from "vscode-languageserver/node";
import type { Machine } from "../../machine/machine";
import { describeHostState } from "../../model/host";
import { Problem } from "../../model/problem";
import type { BenchObserver } from "../../workspace/bench/bench-runner";
import type { Session } from "../session";

/** The folder of the settings that a document has, or would have. */
export async function folderOf({ settings }: Session, uri: string | undefined): Promise<string> {
  return uri === undefined ? process.cwd() : path.dirname((await settings.read(uri)).file);
}

/**
 * Calls `work` with the machine of the project in `folder`, after the queued runs, whose times it would spoil.
 * The request or its progress can cancel it.
 */
export function withIdleMachine<Result>(
  { connection, runs, hosts }: Session,
  title: string,
  folder: string,
  request: CancellationToken,
  work: (machine: Machine, observer: BenchObserver & { point: (text: string) => void }) => Promise<Result>,
): Promise<Result> {
  return runs.add(`ridgeline:${title}`, async ({ controller }) => {
    if (controller.signal.aborted || request.isCancellationRequested) throw new Problem(`${title} was cancelled.`);
    const reporter = await connection.window.createWorkDoneProgress();
    for (const token of [request, reporter.token]) token.onCancellationRequested(() => controller.abort());
    reporter.begin(`Ridgeline: ${title}`, 0, undefined, true);
    const advance = (share: number) => reporter.report(Math.round(100 * share));
    const { signal } = controller;
    return hosts
      .machineFor(folder, { signal, onChange: (state) => reporter.report(describeHostState(state)) })
      .then((machine) => work(machine, { signal, advance, point: (text) => reporter.report(text) }))
      .finally(() => reporter.done());
  });
}
