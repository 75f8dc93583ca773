// The choice of a region and a metric, and what the colours then mean.
import { VscodeSingleSelect } from "@vscode-elements/elements/dist/vscode-single-select/index.js";
import type { Colouring } from "../../../server/lsp/protocol";
import { byId, element, typedById } from "../dom";
import { gradient } from "./palette";

/** No event has this name. */
const none = " ";

function fill(select: VscodeSingleSelect, choices: { key: string; label: string }[], chosen: string): void {
  // A refresh must not close a list that the user has open.
  const signature = JSON.stringify(choices);
  if (select.dataset.choices !== signature) {
    select.dataset.choices = signature;
    select.replaceChildren(
      ...choices.map(({ key, label }) => element("vscode-option", { value: key, selected: key === chosen }, label)),
    );
  } else select.value = chosen;
}

export class Legend {
  readonly requested: { region?: string; metric?: string } = {};
  private readonly region = typedById("region", VscodeSingleSelect);
  private readonly metric = typedById("metric", VscodeSingleSelect);

  constructor(onChange: () => void) {
    byId("gradient").style.background = gradient;
    for (const key of ["region", "metric"] as const) {
      this[key].addEventListener("change", () => {
        this.requested[key] = this[key].value;
        onChange();
      });
    }
  }

  /** Returns what the CPUs are to show. */
  show(colouring: Colouring | undefined): Colouring | undefined {
    byId("results").hidden = colouring === undefined;
    if (colouring === undefined) return undefined;
    const isOff = this.requested.metric === none;
    const regions = colouring.regions.map((name) => ({ key: name, label: name }));
    fill(this.region, regions, colouring.region);
    fill(this.metric, [...colouring.metrics, { key: none, label: "No colours" }], isOff ? none : colouring.metric);
    byId("scale").hidden = isOff || colouring.scale === undefined;
    byId("low").textContent = colouring.scale?.low ?? "";
    byId("high").textContent = colouring.scale?.high ?? "";
    byId("unknown").hidden = isOff || colouring.cpus.every(({ level }) => level !== null);
    byId("notes").textContent = isOff ? "" : colouring.notes.join(" ");
    return isOff ? undefined : colouring;
  }
}
