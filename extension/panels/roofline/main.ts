// The roofline panel's webview.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import { VscodeCheckbox } from "@vscode-elements/elements/dist/vscode-checkbox/index.js";
import type { RooflineView } from "../../../server/lsp/protocol";
import { chart } from "../chart";
import { byId, element, onResize, resultOf, typedById } from "../dom";
import { ask, listen } from "../host";
import { Latest } from "../latest";

const drawings = new Latest();
let regions: RooflineView["regions"] = [];

/** A region's dots and its row in the table carry its index. */
function regionAt({ target }: Event): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>("[data-region]")?.dataset.region : undefined;
}

function highlight(event: Event): void {
  const chosen = regionAt(event);
  for (const part of document.querySelectorAll<HTMLElement>("[data-region]")) {
    part.classList.toggle("chosen", part.dataset.region === chosen);
  }
}

async function reveal(event: Event): Promise<void> {
  const site = regions[Number(regionAt(event))]?.site;
  if (site === undefined) return;
  event.preventDefault();
  resultOf(await ask("reveal", site));
}

function row({ name, summary, site }: RooflineView["regions"][0], index: number): HTMLElement {
  const link = site ? element("a", { href: "#", title: `${site.file}:${site.line}` }, name) : name;
  const made = element("tr", {}, element("td", {}, link), element("td", {}, summary));
  made.dataset.region = String(index);
  return made;
}

async function draw(): Promise<void> {
  const width = Math.max(360, byId("charts").clientWidth);
  const height = Math.round(Math.max(280, Math.min(0.8 * width, window.innerHeight - 140)));
  const answer = await drawings.only(ask("ridgeline/roofline", { width, height }));
  const view = answer && resultOf(answer);
  if (view === undefined) return;
  regions = view.regions;
  byId("title").textContent = view.title;
  byId("note").textContent = view.note ?? "";
  byId("charts").replaceChildren(
    ...view.charts.map(({ svg, caption }) => element("figure", {}, chart(svg), element("figcaption", {}, caption))),
  );
  byId("regions").replaceChildren(...regions.map(row));
}

async function measure(): Promise<void> {
  byId("measure").toggleAttribute("disabled", true);
  byId("note").textContent = "Measuring the roofs…";
  const answer = await ask("ridgeline/measureRoofs", {});
  byId("measure").toggleAttribute("disabled", false);
  await draw();
  resultOf(answer);
}

async function save(): Promise<void> {
  const svg = resultOf(await ask("ridgeline/rooflineFile", {}));
  if (svg !== undefined) resultOf(await ask("saveSvg", { name: "roofline", svg }));
}

listen(() => void draw());
onResize(() => void draw());
for (const type of ["pointerover", "focusin"]) document.addEventListener(type, highlight);
document.addEventListener("click", (event) => void reveal(event));
byId("measure").addEventListener("click", () => void measure());
byId("export").addEventListener("click", () => void save());
for (const id of ["levels", "trail"]) {
  const box = typedById(id, VscodeCheckbox);
  box.addEventListener("change", () => document.body.classList.toggle(`without-${id}`, !box.checked));
}
void draw();
