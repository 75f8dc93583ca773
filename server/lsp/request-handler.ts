// The handling that all of Ridgeline's own requests share.
import { type CancellationToken, type Connection, ErrorCodes, ResponseError } from "vscode-languageserver/node";
import * as z from "zod";
import { describeError, log } from "../log/log";
import { Problem } from "../model/problem";
import type { Answer, Requests } from "./protocol";

/** Serves one of our own requests. Its parameters are checked, and a `Problem` becomes an answer. */
export function handleRequest<Method extends keyof Requests>(
  connection: Connection,
  method: Method,
  schema: z.ZodType<Requests[Method]["params"]>,
  work: (params: Requests[Method]["params"], token: CancellationToken) => Promise<Requests[Method]["result"]>,
): void {
  connection.onRequest(method, async (params: unknown, token: CancellationToken): Promise<Answer<unknown>> => {
    const parsed = schema.safeParse(params);
    if (!parsed.success) throw new ResponseError(ErrorCodes.InvalidParams, z.prettifyError(parsed.error));
    try {
      return { result: await work(parsed.data, token) };
    } catch (error) {
      if (error instanceof Problem) return { obstacle: error.toObstacle() };
      // The response has no room for the stack.
      log.error(`Request ${method} met a bug: ${describeError(error)}`);
      throw error;
    }
  });
}

export const fileUri = z.string().startsWith("file:");
