// Explains why the connection to a host ended.
import type { Obstacle } from "../../model/problem";
import { describeExit } from "../../model/run";
import type { TransportExit } from "./remote-shell";
import { jobIn, explainSlurmExit } from "./slurm";
import { idleFarewell } from "./wire";

const again = "Stored runs are kept, and the next run connects again.";

/** How far things had come. */
export type ConnectionStage = "nowhere" | "shell" | "server";

/** `program` is the first word of the command that reaches the host, such as ssh. */
export function explainDisconnect(
  host: string,
  program: string,
  ending: TransportExit,
  reach: ConnectionStage,
): Obstacle {
  const { code, signal, errors, failure } = ending;
  if (failure)
    return { reason: `${program} did not start (${failure.message}).`, remedy: `Install it to reach ${host}.` };
  if (errors.includes(idleFarewell))
    return { reason: `Job ${jobIn(errors) ?? ""} on ${host} was released, since it was idle.`, remedy: again };
  const ofSlurm = explainSlurmExit(host, errors);
  if (ofSlurm) return ofSlurm;

  const lastWords = errors
    .split(/\r?\n/)
    .filter(
      (line) =>
        line.trim() !== "" && !/^salloc: (?:Granted|Pending|Relinquishing|job \d+ (?:queued|has been))/.test(line),
    )
    .slice(-5);
  const say = (summary: string) => [summary, ...lastWords].join("\n").replace(/\.?$/, ".");
  // ssh has this one status for a connection that broke and for a command that a signal ended.
  if (program === "ssh" && code === 255) {
    if (reach !== "nowhere")
      return { reason: say(`The connection to ${host} was lost, or its server was killed.`), remedy: again };
    const remedy = "Check that ssh logs in there without a question: through an agent, or an open ControlMaster.";
    return { reason: say(`ssh did not get to ${host}.`), remedy };
  }
  if (program === "ssh" && signal !== null)
    return { reason: say(`The connection to ${host} was lost: ssh ${describeExit(ending)}.`), remedy: again };
  if (reach === "server") return { reason: say(`The server on ${host} ${describeExit(ending)}.`), remedy: again };
  return { reason: say(`The server on ${host} did not start.`), remedy: `Check the settings of "${host}".` };
}
