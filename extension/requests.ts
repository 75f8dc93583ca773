// Sends Ridgeline's own requests to the server, and shows the user why one failed.
import { window, workspace } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import type { Answer, Requests } from "../server/lsp/protocol";
import { explain } from "../server/model/problem";
import { withoutLinks } from "./plain-text";
import { offerTrust } from "./run";

/** These only read or write files. Any other may build, run, or follow the settings' command to a host. */
const needNoTrust: (keyof Requests)[] = [
  "ridgeline/pinSettings",
  "ridgeline/configure",
  "ridgeline/runs",
  "ridgeline/regions",
  "ridgeline/regionSite",
  "ridgeline/hotLoops",
  "ridgeline/assembly",
  "ridgeline/flameSite",
  "ridgeline/storedTimeline",
  "ridgeline/showRun",
  "ridgeline/baseline",
  "ridgeline/compare",
];

/** If the request fails, this shows the user why and resolves to nothing. */
export async function ask<Method extends keyof Requests>(
  client: LanguageClient,
  method: Method,
  params: Requests[Method]["params"],
): Promise<Requests[Method]["result"] | undefined> {
  if (!workspace.isTrusted && !needNoTrust.includes(method)) {
    void offerTrust();
    return undefined;
  }
  const answer = await client.sendRequest<Answer<Requests[Method]["result"]>>(method, params);
  if ("result" in answer) return answer.result;
  void window.showErrorMessage(withoutLinks(explain(answer.obstacle)));
  return undefined;
}
