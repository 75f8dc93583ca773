// The drawing: nested boxes, as a list box whose options are the CPUs and the captions of the parts around them.
import type { Box, Colouring, Drawing } from "../../../server/lsp/protocol";
import { element } from "../dom";
import type { Rectangle } from "./geometry";
import { paintOf } from "./palette";
import { coresFirst, threadsByCpu } from "./selection";

export interface Option extends Rectangle {
  box: Box;
  element: HTMLElement;
  /** What choosing it adds, in order. Empty if the job can use none of it. */
  cpus: number[];
}

const unusable = { outside: "not available to this job", offline: "offline" };

function place(target: HTMLElement, { x, y, width, height }: Rectangle): void {
  Object.assign(target.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

export class CpuMap {
  /** In reading order. */
  options: Option[] = [];
  cores: number[][] = [];
  private roomy = false;

  constructor(readonly element: HTMLElement) {}

  draw(drawing: Drawing | undefined): void {
    this.options = [];
    this.cores = drawing?.cores ?? [];
    this.roomy = drawing?.roomy ?? false;
    this.element.hidden = drawing === undefined;
    if (drawing === undefined) {
      this.element.replaceChildren();
      return;
    }
    this.element.replaceChildren(this.build(drawing.root, drawing.root, drawing));
    place(this.element, drawing.root);
  }

  show(chosen: number[], colouring: Colouring | undefined): void {
    const threads = threadsByCpu(chosen);
    const values = new Map(colouring?.cpus.map((value) => [value.cpu, value]));
    for (const { box, cpus, element: option } of this.options) {
      option.ariaSelected = String(cpus.length > 0 && cpus.every((cpu) => threads.has(cpu)));
      if (box.kind !== "cpu") continue;
      const [cpu = -1] = box.cpus;
      this.showCpu(option, box, threads.get(cpu) ?? [], values.get(cpu));
    }
  }

  private showCpu(option: HTMLElement, box: Box, threads: number[], value?: Colouring["cpus"][number]): void {
    const use = box.state !== "usable" ? [unusable[box.state]] : threads.map((thread) => `thread ${thread}`);
    const label = [[`CPU ${box.label}`, ...use].join(", "), ...(value ? [`Last run: ${value.detail}`] : [])].join(". ");
    const paint = typeof value?.level === "number" ? paintOf(value.level) : { background: "", color: "" };
    Object.assign(option.style, paint);
    // A drag repaints on every move, and most CPUs stay as they are.
    if (option.ariaLabel === label) return;
    option.ariaLabel = option.title = label;
    option.classList.toggle("unknown", value?.level === null);
    const [first, second] = threads;
    option.replaceChildren(
      element("span", { className: "id" }, box.label),
      ...(this.roomy ? [element("span", { className: "value" }, value?.text ?? "")] : []),
      element(
        "span",
        { className: "thread" },
        first === undefined ? "" : `T${first}${second === undefined ? "" : "+"}`,
      ),
    );
  }

  private build(box: Box, parent: Box, drawing: Drawing): HTMLElement {
    const frame = element("div", { className: `box ${box.kind} ${box.state}` });
    place(frame, { ...box, x: box.x - parent.x, y: box.y - parent.y });
    if (box.kind === "cpu") {
      this.addOption(box, frame, box);
      return frame;
    }
    Object.assign(frame, { role: "group", ariaLabel: box.label });
    if (box.caption.length > 0) frame.append(this.caption(box, drawing));
    frame.append(...box.children.map((child) => this.build(child, box, drawing)));
    return frame;
  }

  private caption(box: Box, { scale: { character, padding } }: Drawing): HTMLElement {
    const text = box.caption.join("\n");
    const name = element("b", {}, text.slice(0, box.label.length));
    const caption = element("div", { className: "caption" }, name, text.slice(box.label.length));
    Object.assign(caption.style, {
      padding: `${padding.top}px ${padding.side}px 0`,
      lineHeight: `${character.height}px`,
    });
    const height = padding.top + box.caption.length * character.height;
    const { cpus } = this.addOption(box, caption, { ...box, height });
    const count = cpus.length === 0 ? "no CPU to choose" : `${cpus.length} CPU${cpus.length === 1 ? "" : "s"}`;
    caption.ariaLabel = caption.title = [box.label, ...box.details, count].join(", ");
    return caption;
  }

  private addOption(box: Box, target: HTMLElement, { x, y, width, height }: Rectangle): Option {
    const usable = box.state === "usable" ? box.cpus : [];
    const cpus = box.kind === "cpu" ? usable : coresFirst(this.cores, usable);
    Object.assign(target, { id: `option-${this.options.length}`, role: "option", ariaDisabled: String(!cpus.length) });
    const option = { box, element: target, cpus, x, y, width, height };
    this.options.push(option);
    return option;
  }
}
