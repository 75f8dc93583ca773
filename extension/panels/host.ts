// How a webview sends requests to the extension host, and keeps its state.
import type { Answer } from "../../server/lsp/protocol";
import type { PageStates, Params, Requests, ToPanel } from "./messages";

const editor = acquireVsCodeApi<Partial<PageStates>>();
const waiting = new Map<number, (answer: Answer<unknown>) => void>();
let lastId = 0;

export function ask<Method extends keyof Requests>(
  method: Method,
  params: Params<Method>,
): Promise<Answer<Requests[Method]["result"]>> {
  return new Promise((resolve) => {
    waiting.set(++lastId, resolve as (answer: Answer<unknown>) => void);
    editor.postMessage({ id: lastId, method, params });
  });
}

export function remember<Page extends keyof PageStates>(page: Page, state: PageStates[Page]): void {
  editor.setState({ [page]: state });
}

export function recall<Page extends keyof PageStates>(page: Page): PageStates[Page] | undefined {
  return editor.getState()?.[page];
}

/** Answers arrive only once this has been called. */
export function listen(onRefresh: () => void): void {
  window.addEventListener("message", ({ data }: MessageEvent<ToPanel>) => {
    if (data.kind === "refresh") {
      onRefresh();
      return;
    }
    waiting.get(data.id)?.(data.answer);
    waiting.delete(data.id);
  });
}
