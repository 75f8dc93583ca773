// Logs the requests that fail or are slow.
import type { Writable } from "node:stream";
import {
  LSPErrorCodes,
  Message,
  type RequestMessage,
  type ResponseMessage,
  StreamMessageWriter,
} from "vscode-languageserver/node";
import { log } from "../log/log";
import { formatElapsed } from "../log/phases";
import { callRequest } from "../machine/remote/wire";
import type { Answer } from "./protocol";

const slowMilliseconds = 1000;

/** These requests last as long as a program does, and log their own phases. */
const runningRequests = ["workspace/executeCommand", callRequest];

/** The protocol library has no hook for a response, so this is the writer that all of them pass. */
export class RequestLog extends StreamMessageWriter {
  private readonly open = new Map<ResponseMessage["id"], { method: string; subject: string; start: number }>();

  constructor(
    output: Writable,
    private readonly now = () => performance.now(),
  ) {
    super(output);
  }

  /** Of the parameters, only the document's address is kept: others hold the user's text, or a token. */
  received({ id, method, params }: RequestMessage): void {
    const { uri, textDocument } = (params ?? {}) as { uri?: unknown; textDocument?: { uri?: unknown } | null };
    const about = textDocument?.uri ?? uri;
    const subject = `Request ${method}${typeof about === "string" ? ` for ${about}` : ""}`;
    this.open.set(id, { method, subject, start: this.now() });
  }

  override write(message: Message): Promise<void> {
    if (Message.isResponse(message)) this.answered(message);
    return super.write(message);
  }

  private answered({ id, error, result }: ResponseMessage): void {
    const request = this.open.get(id);
    if (request === undefined) return;
    this.open.delete(id);
    const { method, subject, start } = request;
    const milliseconds = this.now() - start;
    const elapsed = formatElapsed(milliseconds);
    const { obstacle } = (result ?? {}) as Partial<Extract<Answer<unknown>, { obstacle: unknown }>>;
    if (error && error.code !== LSPErrorCodes.RequestCancelled)
      log.error(`${subject} failed after ${elapsed}: ${error.message}`);
    else if (runningRequests.includes(method)) return;
    else if (obstacle) log.warning(`${subject} was refused after ${elapsed}: ${obstacle.reason}`);
    else if (milliseconds >= slowMilliseconds) log.info(`${subject} took ${elapsed}`);
  }
}
