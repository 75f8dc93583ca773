// A finding's fix, offered as a button, and the command that changes settings.
import {
  ErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  ShowMessageRequest,
  type ShowMessageRequestParams,
} from "vscode-languageserver/node";
import * as z from "zod";
import { tolerate } from "../../log/tolerated-errors";
import { configSchema } from "../../model/config";
import { Problem } from "../../model/problem";
import type { Fix } from "../../model/run";
import { fileUri } from "../request-handler";
import { commands, type ConfigureArguments } from "../protocol";
import type { Session } from "../session";

/** What a diagnostic carries in its `data`. `uri` is the document whose run made the finding. */
export interface OfferedFix extends Fix {
  uri: string;
}

const { pins, skipMask, memory, topology, group, target, host } = configSchema.shape;

export const configureSchema: z.ZodType<ConfigureArguments> = z.object({
  uri: fileUri,
  settings: z.strictObject({
    pins: pins.nullable(),
    skipMask: skipMask.nullable(),
    memory: memory.nullable(),
    topology: topology.nullable(),
    group: group.nullable(),
    target: target.nullable(),
    host: host.nullable(),
  }),
});

async function applyFix({ connection, settings }: Session, fix: ConfigureArguments): Promise<void> {
  const say = (type: MessageType, message: string) =>
    connection.sendNotification(ShowMessageNotification.type, { type, message });
  try {
    const file = await settings.change(fix.uri, fix.settings);
    const changes = Object.entries(fix.settings).map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
    await say(MessageType.Info, `The next run takes ${changes.join(", ")} from ${file}.`);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    await say(MessageType.Error, error.message);
  }
}

export function executeFix(session: Session, argument: unknown): Promise<void> {
  const { data, error } = configureSchema.safeParse(argument);
  if (error) throw new ResponseError(ErrorCodes.InvalidParams, `${commands.applyFix}: ${z.prettifyError(error)}`);
  return applyFix(session, data);
}

/** For a finding that has no line of its own, where a quick fix could be found. */
export async function offerFix(session: Session, message: string, fix: OfferedFix): Promise<void> {
  const question: ShowMessageRequestParams = { type: MessageType.Warning, message, actions: [{ title: fix.title }] };
  const answer = await session.connection
    .sendRequest(ShowMessageRequest.type, question)
    .catch(tolerate("Cannot offer a fix"));
  if (answer) await applyFix(session, fix);
}
