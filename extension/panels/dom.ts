// The functions with which the webviews find and make elements.
import type { Answer } from "../../server/lsp/protocol";
import { explain } from "../../server/model/problem";

/** Text goes in as text, never as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function typedById<Type extends HTMLElement>(id: string, type: new () => Type): Type {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} "${id}".`);
}

export const byId = (id: string) => typedById(id, HTMLElement);

export function button(label: string, title: string, onclick: () => void): HTMLElement {
  return element("vscode-button", { secondary: true, title, onclick }, label);
}

/** A double click counts as one click. */
export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", ({ detail }) => {
    if (detail <= 1) action();
  });
}

/** The page's `failure` element shows why a request failed, until the next answer. */
export function resultOf<Result>(answer: Answer<Result>): Result | undefined {
  byId("failure").textContent = "obstacle" in answer ? explain(answer.obstacle) : "";
  return "result" in answer ? answer.result : undefined;
}

/** Once the size has settled. Without `watched`, it is that of the window. */
export function onResize(redraw: () => void, watched?: Element): void {
  let timer: number | undefined;
  const restart = () => {
    clearTimeout(timer);
    timer = setTimeout(redraw, 100);
  };
  if (watched) new ResizeObserver(restart).observe(watched);
  else window.addEventListener("resize", restart);
}
