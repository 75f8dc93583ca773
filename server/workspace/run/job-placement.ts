// `--dry-run`: where each rank would run. The launcher does start on every node, since only the node knows its CPUs.
import { tolerate } from "../../log/tolerated-errors";
import type { ChildIo, Machine } from "../../machine/machine";
import type { JobRecording } from "../../model/job-recording";
import { isJob, jobRequest } from "./job-plan";
import type { MeasureRequest } from "./measure";
import { makePlan } from "./plan";
import { createDataFolder, dataFolder } from "../store/store";

export async function placeJob(
  machine: Machine,
  { target, overrides, signal }: MeasureRequest,
  output: ChildIo["output"],
): Promise<JobRecording> {
  const plan = await makePlan(machine, target, { mpi: {}, ...overrides });
  if (!isJob(plan)) throw new Error("The plan has no job.");
  await createDataFolder(plan.root).catch(tolerate(`Cannot create ${dataFolder(plan.root)}`));
  return machine.runJob(jobRequest(plan, { kind: "placement" }), { input: "none", output, signal });
}
