// Tells the client that what it shows is out of date.
import { tolerate } from "../../log/tolerated-errors";
import { refreshPanelsNotification } from "../protocol";
import type { Session } from "../session";

type Client = Pick<Session, "connection" | "client">;

export function refreshLenses({ connection, client }: Client): void {
  if (!client.capabilities.workspace?.codeLens?.refreshSupport) return;
  connection.sendRequest("workspace/codeLens/refresh").catch(tolerate("Cannot refresh the lenses"));
}

function refreshLineHints({ connection, client }: Client): void {
  if (!client.capabilities.workspace?.inlayHint?.refreshSupport) return;
  connection.languages.inlayHint.refresh().catch(tolerate("Cannot refresh the line hints"));
}

export function refreshPanels({ connection }: Client): void {
  void connection.sendNotification(refreshPanelsNotification);
}

/** After a change of the runs that are shown. */
export function refreshResults(session: Session): void {
  for (const refresh of [refreshLenses, refreshLineHints, refreshPanels]) refresh(session);
  void session.diagnostics.publishAll();
}
