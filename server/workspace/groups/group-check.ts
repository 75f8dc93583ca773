// All that is wrong with a group file.
import path from "node:path";
import type { Machine } from "../../machine/machine";
import { modelOfFolder } from "../../metrics/groups/families";
import type { Diagnostic } from "../../model/diagnostic";
import type { EncodedEvent } from "../../model/node/events";
import { explain, type Obstacle } from "../../model/problem";
import { groupAt, groupFolders, groupsIn, workspaceGroupFolder } from "./group-folders";
import { readGroup } from "./group-reader";

/** The CPU model that a file is meant for, if its folder tells. */
export function modelOfFile(file: string): string | undefined {
  const folder = path.dirname(path.resolve(file));
  const isLikwids = /\/(perfgroups|\.likwid\/groups)$/.test(path.dirname(folder));
  return modelOfFolder(path.basename(folder)) ?? (isLikwids ? "generic" : undefined);
}

function obstacleOf(event: EncodedEvent | undefined): Obstacle | undefined {
  return event && ("unknown" in event ? event.unknown : event.obstacle);
}

/** A file is not at fault for a PMU that this node lacks, so the node itself is asked only for a second opinion. */
async function obstaclesOf(machine: Machine, names: string[], model: string, isOurs: boolean) {
  const byModel = (await machine.encodeEvents(names, model)).map(obstacleOf);
  if (!isOurs || !byModel.some(Boolean)) return byModel;
  const byNode = await machine.encodeEvents(names);
  return byModel.map((obstacle, index) => obstacleOf(byNode[index]) && obstacle);
}

/** Syntax and unknown variables are errors. Events that do not resolve are warnings, if there is a machine to ask. */
export async function checkGroup(
  machine: Machine | undefined,
  file: string,
  text: string,
  cpu?: string,
): Promise<Diagnostic[]> {
  const intended = cpu ?? modelOfFile(file);
  const model = (await machine?.cpuModel(intended))?.name ?? intended ?? "generic";
  const at = groupAt(path.resolve(file), "workspace");
  const folder = path.dirname(at.file);
  const root = path.basename(folder) === workspaceGroupFolder ? path.dirname(folder) : folder;
  const known = await groupsIn([{ path: folder, origin: "workspace" }, ...groupFolders(root, model)]);
  const { parsed, diagnostics } = await readGroup(at, known, text);

  const names = parsed.events.map((event) => event.text);
  const obstacles = machine ? await obstaclesOf(machine, names, model, intended === undefined) : [];
  const warnings = parsed.events.flatMap(({ line, column }, index): Diagnostic[] => {
    const obstacle = obstacles[index];
    if (obstacle === undefined) return [];
    const message = explain(obstacle);
    return [{ file: at.file, line, column, severity: "warning", message }];
  });
  return [...diagnostics, ...warnings].sort((a, b) => a.line - b.line);
}
