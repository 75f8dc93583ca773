// The flame graph's webview. The server lays the boxes out, and sends only those that are wide enough to see.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import { VscodeCheckbox } from "@vscode-elements/elements/dist/vscode-checkbox/index.js";
import type { FlameBox, FlameGraphView, FlameNodeId } from "../../../server/lsp/protocol";
import "../chart";
import { byId, element, onClick, onResize, resultOf, typedById } from "../dom";
import { ask, listen } from "../host";
import { LatestRequest } from "../latest-request";

/** A narrower box has no room for a letter. */
const labelledPixels = 24;
/** A click waits this long for a second one, since showing the source may move the panel. */
const doubleClickMilliseconds = 250;

const drawings = new LatestRequest();
const graph = byId("graph");
const search = typedById("search", HTMLInputElement);
const waiting = typedById("waiting", VscodeCheckbox);
let view: FlameGraphView | undefined;
let focus: FlameNodeId | undefined;
/** The id of the box that the keys act on. */
let current = 0;
let firstClick: number | undefined;

const elementOf = (id: number) => document.getElementById(`box-${id}`);
const boxAt = ({ target }: Event) => view?.boxes.find(({ id }) => elementOf(id) === target);
const idOf = ({ id }: FlameBox): FlameNodeId => ({ date: view?.date ?? "", id });

function boxElement(box: FlameBox, pixels: number): HTMLElement {
  const { id, row, left, width, kind, name, share, tooltip, match = "" } = box;
  const properties = { id: `box-${id}`, className: `box ${kind} ${match}`, role: "treeitem", tabIndex: -1 };
  const made = element("div", { ...properties, ariaLabel: tooltip, ariaLevel: String(row + 1) });
  if (width * pixels >= labelledPixels) made.textContent = kind === "root" ? name : `${name} ${share}`;
  made.dataset.tooltip = tooltip;
  made.style.setProperty("--row", String(row));
  Object.assign(made.style, { left: `${100 * left}%`, width: `${100 * width}%` });
  return made;
}

/** The graph is one stop of the Tab key. */
function moveTo(id: number, takesFocus: boolean): void {
  elementOf(current)?.setAttribute("tabindex", "-1");
  current = elementOf(id) ? id : 0;
  elementOf(current)?.setAttribute("tabindex", "0");
  if (takesFocus) elementOf(current)?.focus();
}

async function draw(): Promise<void> {
  const width = Math.max(100, graph.clientWidth);
  const answer = await drawings.only(
    ask("ridgeline/flameGraph", { width, focus, search: search.value, waiting: waiting.checked }),
  );
  const drawn = answer && resultOf(answer);
  if (drawn === undefined) return;
  view = drawn;
  if (focus?.date !== drawn.date) focus = undefined;
  const hadFocus = document.hasFocus() && graph.contains(document.activeElement);
  byId("title").textContent = drawn.title;
  byId("note").textContent = drawn.note ?? "";
  byId("found").textContent = drawn.found ?? "";
  byId("legend").hidden = drawn.boxes.length === 0;
  byId("reset").toggleAttribute("disabled", focus === undefined);
  graph.classList.toggle("searching", drawn.found !== undefined);
  graph.style.setProperty("--rows", String((drawn.boxes.at(-1)?.row ?? -1) + 1));
  graph.replaceChildren(...drawn.boxes.map((box) => boxElement(box, width)));
  moveTo(current, hadFocus);
}

function zoom(box: FlameBox | undefined): void {
  focus = box?.parent === undefined ? undefined : idOf(box);
  void draw();
}

async function reveal(box: FlameBox): Promise<void> {
  const isShown = resultOf(await ask("revealCall", idOf(box)));
  const nowhere = `The workspace has no source of ${box.name} or of its callers. Build with -g to get source lines.`;
  byId("note").textContent = isShown === false && box.kind !== "root" ? nowhere : "";
}

function neighbour(box: FlameBox, key: string): FlameBox | undefined {
  const boxes = view?.boxes ?? [];
  if (key === "ArrowUp") return boxes.findLast(({ row, left }) => row === box.row - 1 && left <= box.left);
  if (key === "ArrowDown")
    return boxes.find(({ row, left }) => row === box.row + 1 && left >= box.left && left < box.left + box.width);
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const next = step === undefined ? undefined : boxes[boxes.indexOf(box) + step];
  return next?.row === box.row ? next : undefined;
}

graph.addEventListener("click", (event) => {
  const box = boxAt(event);
  clearTimeout(firstClick);
  if (box === undefined) return;
  moveTo(box.id, true);
  if (event.detail > 1) zoom(box);
  else firstClick = setTimeout(() => void reveal(box), doubleClickMilliseconds);
});
graph.addEventListener("keydown", (event) => {
  const box = boxAt(event);
  if (box === undefined || event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key === "Enter") void reveal(box);
  else if (event.key === " ") zoom(box);
  else if (event.key === "Escape") zoom(undefined);
  else if (event.key === "/") search.focus();
  else if (event.key.startsWith("Arrow")) moveTo((neighbour(box, event.key) ?? box).id, true);
  else return;
  event.preventDefault();
});
search.addEventListener("input", () => void draw());
waiting.addEventListener("change", () => void draw());
onClick("reset", () => zoom(undefined));
listen(() => void draw());
onResize(() => void draw());
void draw();
