// What a webview and the extension host say to each other.
import type { Answer, PanelRequests } from "../../server/lsp/protocol";
import type { Timeline } from "../../server/model/monitoring";
import type { Site } from "../../server/model/run";

interface EditorRequests {
  pickMachine: { params: object; result: { source?: string } | null };
  copy: { params: { text: string }; result: null };
  /** Ends the panel's requests that are under way. */
  cancel: { params: object; result: null };
  reveal: { params: Site; result: null };
  /** The user chooses the file. */
  saveSvg: { params: { name: string; svg: string }; result: null };
  run: { params: object; result: null };
}

export type Requests = PanelRequests & EditorRequests;

/** The host adds the `uri`: a webview cannot name a file to write. */
export type Params<Method extends keyof Requests> = Omit<Requests[Method]["params"], "uri">;

export type FromPanel = {
  [Method in keyof Requests]: { id: number; method: Method; params: Params<Method> };
}[keyof Requests];

export type ToPanel = { kind: "answer"; id: number; answer: Answer<unknown> } | { kind: "refresh" };

/** The timeline's page says only that it is ready, with any message. */
export interface ToTimeline {
  kind: "replace" | "extend";
  timeline: Timeline;
}
