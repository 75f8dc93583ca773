// The roofline panel's webview.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import { VscodeCheckbox } from "@vscode-elements/elements/dist/vscode-checkbox/index.js";
import type { RooflineLayers, RooflineView } from "../../../server/lsp/protocol";
import { chart } from "../chart";
import { byId, element, onClick, onResize, resultOf, typedById } from "../dom";
import { ask, listen, recall, remember } from "../host";
import { LatestRequest } from "../latest-request";

const drawings = new LatestRequest();
const boxes = { levels: typedById("levels", VscodeCheckbox), trail: typedById("trail", VscodeCheckbox) };
const tickedLayers = (): RooflineLayers => ({ levels: boxes.levels.checked, trail: boxes.trail.checked });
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
  const region = regions[Number(regionAt(event))];
  if (region?.site === undefined) return;
  event.preventDefault();
  resultOf(await ask("reveal", { id: region.id }));
}

function row({ name, summary, site }: RooflineView["regions"][0], index: number): HTMLElement {
  const link = site ? element("a", { href: "#", title: site.file }, name) : name;
  const made = element("tr", {}, element("td", {}, link), element("td", {}, summary));
  made.dataset.region = String(index);
  return made;
}

async function draw(): Promise<void> {
  const width = Math.max(360, byId("charts").clientWidth);
  const height = Math.round(Math.max(280, Math.min(0.8 * width, window.innerHeight - 140)));
  const answer = await drawings.only(ask("ridgeline/roofline", { width, height, ...tickedLayers() }));
  const view = answer && resultOf(answer);
  if (view === undefined) return;
  regions = view.regions;
  byId("title").textContent = view.title;
  byId("note").textContent = view.notes.join("\n");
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
  const svg = resultOf(await ask("ridgeline/rooflineFile", tickedLayers()));
  if (svg !== undefined) resultOf(await ask("saveSvg", { name: "roofline", svg }));
}

listen(() => void draw());
onResize(() => void draw());
for (const type of ["pointerover", "focusin"]) document.addEventListener(type, highlight);
document.addEventListener("click", (event) => void reveal(event));
onClick("measure", measure);
onClick("export", save);
for (const layer of ["levels", "trail"] as const) {
  boxes[layer].checked = recall("roofline")?.[layer] ?? true;
  boxes[layer].addEventListener("change", () => {
    remember("roofline", tickedLayers());
    void draw();
  });
}
void draw();
