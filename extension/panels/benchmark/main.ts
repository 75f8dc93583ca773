// The benchmark view's webview: a form, and the results below it, the newest first.
import "@vscode-elements/elements/dist/vscode-button/index.js";
import type { BenchView, TextTable } from "../../../server/lsp/protocol";
import type { OfferedKernel } from "../../../server/model/bench";
import { sweepDefaults, sweepKinds } from "../../../server/model/sweep";
import { chart } from "../chart";
import { button, byId, element, resultOf, typedById } from "../dom";
import { ask, listen } from "../host";

const sweep = typedById("sweep", HTMLSelectElement);
const kernel = typedById("kernel", HTMLSelectElement);
const variant = typedById("variant", HTMLSelectElement);
const workgroups = typedById("workgroups", HTMLInputElement);
let kernels: OfferedKernel[] = [];

const chosenSweep = () => sweepKinds.find((kind) => kind === sweep.value);

function offer(select: HTMLSelectElement, names: string[], wanted = select.value): void {
  select.replaceChildren(...names.map((name) => new Option(name, name, false, name === wanted)));
}

function showVariants(): void {
  const chosen = kernels.find(({ name }) => name === kernel.value);
  offer(variant, chosen?.variants ?? []);
  byId("summary").textContent = chosen?.mistake ?? chosen?.summary ?? "";
}

function showDefaults(): void {
  const defaults = sweepDefaults[chosenSweep() ?? "cores"];
  workgroups.placeholder = defaults.workgroup;
  if (kernel.value === "latency" || defaults.kernel === "latency") kernel.value = defaults.kernel;
  showVariants();
}

async function loadKernels(): Promise<void> {
  kernels = resultOf(await ask("ridgeline/kernels", {})) ?? [];
  const names = kernels.map(({ name }) => name);
  offer(kernel, names, kernel.value || sweepDefaults.cores.kernel);
  showDefaults();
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

async function run(): Promise<void> {
  if (byId("run").hidden) return;
  const showBusy = (isBusy: boolean) => ([byId("run").hidden, byId("cancel").hidden] = [isBusy, !isBusy]);
  showBusy(true);
  const answer = await ask("ridgeline/bench", {
    kernel: variant.value || kernel.value,
    workgroups: workgroups.value.split(/\s+(?![kmgt]?i?b\b)/i).filter(Boolean),
    sweep: chosenSweep(),
    width: Math.min(900, Math.max(360, byId("results").clientWidth)),
  });
  showBusy(false);
  const view = resultOf(answer);
  if (view) byId("results").prepend(section(view));
}

listen(() => void loadKernels());
sweep.addEventListener("change", showDefaults);
kernel.addEventListener("change", showVariants);
workgroups.addEventListener("keydown", ({ key }) => void (key === "Enter" && run()));
byId("run").addEventListener("click", () => void run());
byId("cancel").addEventListener("click", () => void ask("cancel", {}));
void loadKernels();
