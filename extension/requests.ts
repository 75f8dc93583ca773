import { window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Answer, Requests } from "../server/lsp/protocol";

/** Shows the user what stood in the way, if anything did, and then resolves to nothing. */
export async function ask<Method extends keyof Requests>(
  client: LanguageClient,
  method: Method,
  params: Requests[Method]["params"],
): Promise<Requests[Method]["result"] | undefined> {
  const answer = await client.sendRequest<Answer<Requests[Method]["result"]>>(method, params);
  if ("result" in answer) return answer.result;
  void window.showErrorMessage(`${answer.obstacle.reason} ${answer.obstacle.remedy ?? ""}`);
  return undefined;
}
