// `ridgeline scale`, as a page of Markdown.
import { MessageType, ShowMessageNotification } from "vscode-languageserver/node";
import * as z from "zod";
import { scalingSvg } from "../../present/svg/scaling-chart";
import { parseVariable, type Scaling } from "../../model/results/scaling";
import { scalingNotes, scalingTable } from "../../present/tables/scaling-table";
import { scale } from "../../workspace/studies/scale";
import { handleRequest, fileUri } from "../request-handler";
import { escapeMarkdown, markdownImage, markdownTextTable } from "../markdown/markdown";
import { targetOf } from "../state/measurement";
import { askOnce } from "../state/prompts";
import type { Session } from "../session";
import { folderAt } from "../state/settings-file";
import { fileOf } from "../state/sources";
import { withIdleMachine } from "../state/idle-machine";

const mostCharts = 30;
const scaleSchema = z.object({
  uri: fileUri,
  kind: z.enum(["cores", "define", "parameter"]),
  text: z.string().optional(),
});

function toMarkdown(scaling: Scaling): string {
  const sections = scaling.regions
    .slice(0, mostCharts)
    .flatMap((curve) => [
      `## ${escapeMarkdown(curve.name)}`,
      markdownImage("Measurement and model", scalingSvg(scaling, [curve], { width: 640, height: 320 })),
      markdownTextTable(scalingTable(scaling, curve)),
    ]);
  const rest = scaling.regions.length > mostCharts ? ["`ridgeline scale` shows the other regions too."] : [];
  const title = `# ${escapeMarkdown(`${scaling.program} over ${scaling.label}, on ${scaling.hostName}`)}`;
  return [title, ...sections, ...rest, ...scalingNotes(scaling).map(escapeMarkdown)].join("\n\n");
}

export function addScaleRequest(session: Session): void {
  handleRequest(session.connection, "ridgeline/scale", scaleSchema, async ({ uri, kind, text }, token) => {
    const variable = kind === "cores" ? { kind, values: text } : parseVariable(kind, text ?? "");
    const request = { target: await targetOf(fileOf(uri)), variable };
    const notice = (message: string) =>
      void session.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Info, message });
    return toMarkdown(
      await withIdleMachine(session, "Scaling", await folderAt(uri), token, (machine, observer) =>
        scale(machine, request, {
          ...observer,
          notice,
          choose: (question, options) => askOnce(session, fileOf(uri), question, options, observer.signal),
        }),
      ),
    );
  });
}
