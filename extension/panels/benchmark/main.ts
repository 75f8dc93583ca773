// The benchmark view's webview: a form, and the results below it, the newest first.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import type { BenchView, TextTable } from "../../../server/lsp/protocol";
import type { OfferedKernel } from "../../../server/model/node/bench";
import { sweepDefaults, sweepKinds } from "../../../server/model/node/sweep";
import { chart } from "../chart";
import { button, byId, element, onClick, resultOf, typedById } from "../dom";
import { ask, listen, recall, remember } from "../host";

const sweep = typedById("sweep", HTMLSelectElement);
const kernel = typedById("kernel", HTMLSelectElement);
const variant = typedById("variant", HTMLSelectElement);
const workgroups = typedById("workgroups", HTMLInputElement);
const fields = [sweep, kernel, variant, workgroups];
const { form: earlierForm = {}, results = [] } = recall("benchmark") ?? {};
const mostRemembered = 20;
let kernels: OfferedKernel[] = [];
/** The choice that the sweep for latency put aside, since it takes no other kernel. */
let displacedKernel: string | undefined;
let isBusy = false;

const chosenSweep = () => sweepKinds.find((kind) => kind === sweep.value);
const defaults = () => sweepDefaults[chosenSweep() ?? "cores"];

function rememberAll(): void {
  const form = Object.fromEntries(fields.map(({ id, value }) => [id, value]));
  remember("benchmark", { form, results: results.slice(0, mostRemembered) });
}

/** The user's choice stays, if it is still among the names. */
function offer(select: HTMLSelectElement, names: string[], fallback?: string): void {
  const wanted = [select.value, earlierForm[select.id], fallback].find((name) => name && names.includes(name));
  select.replaceChildren(...names.map((name) => new Option(name, name, false, name === wanted)));
}

function showVariants(): void {
  const chosen = kernels.find(({ name }) => name === kernel.value);
  offer(variant, chosen?.variants ?? []);
  byId("summary").textContent = chosen?.mistake ?? chosen?.summary ?? "";
}

function followSweep(): void {
  workgroups.placeholder = defaults().workgroup;
  if (chosenSweep() === "latency") [displacedKernel, kernel.value] = [kernel.value, defaults().kernel];
  else if (displacedKernel !== undefined) [displacedKernel, kernel.value] = [undefined, displacedKernel];
  showVariants();
}

/** This happens at every refresh, so it leaves the user's choices and a benchmark's failure as they are. */
async function loadKernels(): Promise<void> {
  const answer = await ask("ridgeline/kernels", {});
  kernels = ("result" in answer && kernels.length > 0 ? answer.result : resultOf(answer)) ?? kernels;
  const names = kernels.map(({ name }) => name);
  offer(kernel, names, defaults().kernel);
  showVariants();
}

function table({ columns, rows }: TextTable): HTMLElement {
  const line = (tag: "th" | "td", cells: string[]) =>
    element(
      "tr",
      {},
      ...cells.map((cell, index) => element(tag, { className: columns[index]?.isNumeric ? "number" : "" }, cell)),
    );
  const headings = columns.map(({ heading }) => heading);
  return element("table", {}, line("th", headings), ...rows.map((cells) => line("td", cells)));
}

function section({ title, tables, chart: drawn, notes }: BenchView): HTMLElement {
  const save = (svg: string) => () => void ask("saveSvg", { name: title.replace(/\W+/g, "-"), svg }).then(resultOf);
  return element(
    "section",
    {},
    ...(drawn
      ? [element("figure", {}, chart(drawn.svg), button("Export", "Save this chart as SVG", save(drawn.file)))]
      : [element("p", {}, element("strong", {}, title))]),
    ...tables.map(table),
    ...notes.map((note) => element("p", { className: "quiet" }, note)),
  );
}

/** Cancel appears beside Run and not in its place, where the second half of a double click would hit it. */
function showBusy(busy: boolean): void {
  isBusy = busy;
  byId("run").toggleAttribute("disabled", busy);
  byId("cancel").hidden = !busy;
}

async function run(): Promise<void> {
  if (isBusy) return;
  showBusy(true);
  const answer = await ask("ridgeline/bench", {
    kernel: variant.value || kernel.value,
    workgroups: workgroups.value.split(/\s+(?![kmgt]?i?b\b)/i).filter(Boolean),
    sweep: chosenSweep(),
    width: Math.min(900, Math.max(360, byId("results").clientWidth)),
  });
  showBusy(false);
  const view = resultOf(answer);
  if (view === undefined) return;
  byId("results").prepend(section(view));
  results.unshift(view);
  rememberAll();
}

sweep.value = earlierForm.sweep ?? "";
workgroups.value = earlierForm.workgroups ?? "";
workgroups.placeholder = defaults().workgroup;
byId("results").append(...results.map(section));

listen(() => void loadKernels());
sweep.addEventListener("change", followSweep);
kernel.addEventListener("change", () => {
  displacedKernel = undefined;
  showVariants();
});
for (const type of ["input", "change"]) byId("form").addEventListener(type, rememberAll);
workgroups.addEventListener("keydown", ({ key }) => void (key === "Enter" && run()));
onClick("run", run);
onClick("cancel", () => ask("cancel", {}));
void loadKernels();
