// What a webview and the extension host say to each other.
import type { Answer, BenchView, FlameNodeId, PanelRequests, RooflineLayers } from "../../server/lsp/protocol";
import type { Timeline } from "../../server/model/results/monitoring";

interface EditorRequests {
  pickMachine: { params: object; result: { source?: string } | null };
  copy: { params: { text: string }; result: null };
  /** Ends the panel's requests that are under way. */
  cancel: { params: object; result: null };
  /** Shows the source of a region. */
  reveal: { params: { id: string }; result: null };
  /** Shows the source of a box of the flame graph, and answers whether there is any. */
  revealCall: { params: FlameNodeId; result: boolean };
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

/** What the editor keeps of each page through a reload of the window. */
export interface PageStates {
  roofline: RooflineLayers;
  /** `form` has the value of each field by its id, and `results` has the newest first. */
  benchmark: { form: Partial<Record<string, string>>; results: BenchView[] };
  /** The result file whose timeline it shows. A timeline that was drawn live has none. */
  timeline: { file?: string };
}

/** The timeline's page says only that it is ready, with any message. */
export type ToTimeline =
  { kind: "replace"; timeline: Timeline; date?: string; file?: string } | { kind: "extend"; timeline: Timeline };
