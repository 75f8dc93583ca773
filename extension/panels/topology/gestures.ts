// What the pointer and the keys do on the map of CPUs.
import type { CpuMap, Option } from "./cpu-map";
import { crossed, nextInColumn, type Point } from "./geometry";
import { added, between, coresFirst, removed, toggled } from "./selection";

export interface CpuSelection {
  chosen(): number[];
  /** While a drag goes on. */
  preview(cpus: number[]): void;
  choose(cpus: number[]): void;
  /** The keyboard has moved to an option. */
  point(option: Option): void;
}

export class Gestures {
  /** An index, since options are made anew when the panel's width changes. */
  private active = 0;
  /** The CPU that a range starts from. */
  private anchor = -1;
  /** One that meets no CPU is a click on the part where it started. */
  private drag: { start?: Option; last: Point; change: typeof added; hasMetCpu: boolean } | undefined;

  constructor(
    private readonly cpuMap: CpuMap,
    private readonly chooser: CpuSelection,
  ) {
    const { element } = cpuMap;
    element.addEventListener("pointerdown", (event) => this.press(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("lostpointercapture", () => this.release());
    element.addEventListener("keydown", (event) => this.type(event));
  }

  /** After the map of CPUs was drawn anew. */
  restore(): void {
    this.activate(this.cpuMap.options[this.active] ?? this.cpuMap.options[0]);
  }

  private activate(option: Option | undefined): void {
    if (option === undefined) return;
    this.cpuMap.options[this.active]?.element.classList.remove("active");
    this.active = this.cpuMap.options.indexOf(option);
    option.element.classList.add("active");
    this.cpuMap.element.setAttribute("aria-activedescendant", option.element.id);
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.cpuMap.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private press(event: PointerEvent): void {
    if (event.button !== 0 || !(event.target instanceof Element)) return;
    // The rim of a core is too thin to aim at, and belongs to no option.
    const frame = event.target.closest(".box");
    const start = this.cpuMap.options.find(({ element }) => element.closest(".box") === frame);
    this.activate(start);
    if (start?.box.kind === "cpu" && event.shiftKey) {
      this.extendTo(start);
      return;
    }
    const [cpu] = start?.box.kind === "cpu" ? start.cpus : [];
    this.anchor = cpu ?? this.anchor;
    const change = cpu !== undefined && this.chooser.chosen().includes(cpu) ? removed : added;
    this.drag = { start, last: this.pointOf(event), change, hasMetCpu: false };
    this.cpuMap.element.setPointerCapture(event.pointerId);
    this.move(event);
  }

  private move(event: PointerEvent): void {
    if (this.drag === undefined) return;
    const point = this.pointOf(event);
    const cells = this.cpuMap.options.filter(({ box }) => box.kind === "cpu");
    const cpus = crossed(cells, this.drag.last, point).flatMap((cell) => cell.cpus);
    this.drag.last = point;
    if (cpus.length === 0) return;
    this.drag.hasMetCpu = true;
    this.chooser.preview(this.drag.change(this.chooser.chosen(), cpus));
  }

  private release(): void {
    const { hasMetCpu, start } = this.drag ?? {};
    this.drag = undefined;
    if (hasMetCpu) this.chooser.choose(this.chooser.chosen());
    else if (start) this.toggle(start);
  }

  private toggle({ box, cpus }: Option): void {
    if (cpus.length === 0) return;
    if (box.kind === "cpu") this.anchor = cpus[0] ?? -1;
    this.chooser.choose(toggled(this.chooser.chosen(), cpus));
  }

  private extendTo({ cpus: [cpu] }: Option): void {
    if (cpu === undefined) return;
    this.chooser.choose(added(this.chooser.chosen(), between(this.cpuMap.cores, this.anchor, cpu)));
    this.anchor = cpu;
  }

  /** With Shift, the arrows pass over captions. */
  private destination({ key, shiftKey }: KeyboardEvent, from: Option): Option | undefined {
    const { options } = this.cpuMap;
    const isCpu = ({ box }: Option) => box.kind === "cpu";
    const isStop = (option: Option) => !shiftKey || isCpu(option);
    const [before, after] = [options.slice(0, this.active), options.slice(this.active + 1)];
    const moves: Partial<Record<string, () => Option | undefined>> = {
      ArrowLeft: () => before.findLast(isStop),
      ArrowRight: () => after.find(isStop),
      ArrowUp: () => nextInColumn(options.filter(isStop), from, -1),
      ArrowDown: () => nextInColumn(options.filter(isStop), from, 1),
      PageUp: () => before.findLast((option) => !isCpu(option)),
      PageDown: () => after.find((option) => !isCpu(option)),
      Home: () => options.find(isCpu),
      End: () => options.findLast(isCpu),
    };
    return key in moves ? (moves[key]?.() ?? from) : undefined;
  }

  private type(event: KeyboardEvent): void {
    const { options, cores } = this.cpuMap;
    const from = options[this.active];
    if (from === undefined || event.altKey) return;
    const withControl = event.ctrlKey || event.metaKey;
    const to = withControl ? undefined : this.destination(event, from);
    const chosen = this.chooser.chosen();
    if (to !== undefined) {
      this.activate(to);
      to.element.scrollIntoView({ block: "nearest", inline: "nearest" });
      const swept = [from, to].flatMap(({ box, cpus }) => (box.kind === "cpu" ? cpus : []));
      if (event.shiftKey) this.chooser.choose(added(chosen, swept));
    } else if (withControl) {
      if (event.key !== "a") return;
      this.chooser.choose(added(chosen, coresFirst(cores, cores.flat())));
    } else if (event.key === " " || event.key === "Enter") this.toggle(from);
    else if (event.key === "Backspace") this.chooser.choose(chosen.slice(0, -1));
    else if (event.key === "Delete") this.chooser.choose([]);
    else return;
    this.chooser.point(to ?? from);
    // VS Code would act on the key too.
    event.preventDefault();
    event.stopPropagation();
  }
}
