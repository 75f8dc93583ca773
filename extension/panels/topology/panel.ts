// The panel's state: the machine in view, the chosen CPUs, and how they stand to ridgeline.json.
import type { Colouring, PinSettings } from "../../../server/lsp/protocol";
import type { SettingsChange } from "../../../server/model/config";
import type { PinChoice } from "../../../server/model/topology";
import { button, byId, explain } from "../dom";
import { ask } from "../host";
import { Latest } from "../latest";
import { Board, type Option } from "./board";
import { ExpressionField } from "./expression-field";
import { type Chooser, Gestures } from "./gestures";
import { Legend } from "./legend";

const lastPart = (path: string) => path.split("/").at(-1) ?? path;

function say(text: string, isError = false): void {
  Object.assign(byId("status"), { textContent: text, title: text }).classList.toggle("error", isError);
}

export class Panel implements Chooser {
  private readonly board = new Board(byId("board"));
  private readonly gestures = new Gestures(this.board, this);
  private readonly legend = new Legend(() => void this.colour());
  private readonly field = new ExpressionField((text, isFinal) => this.take(text, isFinal));
  private readonly latest = {
    drawing: new Latest(),
    pins: new Latest(),
    colours: new Latest(),
    settings: new Latest(),
  };

  /** The machine in view; undefined for this one. */
  private source: string | undefined;
  private cpus: number[] = [];
  /** The last valid expression for `cpus`. */
  private expression = "";
  private colouring: Colouring | undefined;
  private settings: PinSettings | undefined;
  /** Resolves once all the choices so far are saved, or have failed to be. */
  private saving = Promise.resolve();

  chosen(): number[] {
    return this.cpus;
  }

  preview(cpus: number[]): void {
    this.latest.pins.drop();
    this.showCpus(cpus);
  }

  choose(cpus: number[]): void {
    this.showCpus(cpus);
    this.take(cpus, true);
  }

  point({ element }: Option): void {
    byId("readout").textContent = element.ariaLabel;
  }

  async refresh(): Promise<void> {
    await this.readSettings();
    await this.colour();
  }

  async draw(): Promise<void> {
    const params = { source: this.source, width: byId("ruler").clientWidth, withValues: this.colouring !== undefined };
    const answer = await this.latest.drawing.only(ask("ridgeline/topology", params));
    if (answer === undefined) return;
    const { drawing, presets = [] } = "result" in answer ? answer.result : {};
    byId("failure").textContent = "obstacle" in answer ? explain(answer.obstacle) : "";
    byId("presets").replaceChildren(
      ...presets.map(({ label, description, cpus }) => button(label, description, () => this.choose(cpus))),
    );
    this.board.draw(drawing);
    byId("unusable").hidden = this.board.options.every(({ box }) => box.state === "usable");
    this.gestures.restore();
    this.showCpus(this.cpus);
  }

  async pickMachine(): Promise<void> {
    const answer = await ask("pickMachine", { source: this.source });
    if ("result" in answer && answer.result !== null) await this.showMachine(answer.result.source);
  }

  /** Makes the machine in view, and the choice on it, those of the next run. */
  async adoptMachine(): Promise<void> {
    await this.saving;
    await this.save({ topology: this.source ?? null, pins: this.expression || null });
  }

  async run(): Promise<void> {
    await this.saving;
    const answer = await ask("run", {});
    if ("obstacle" in answer) say(explain(answer.obstacle), true);
  }

  /** Pins that are meant for one machine must not reach the runs on another. */
  private get isMachineOfRuns(): boolean {
    return this.source === this.settings?.source;
  }

  private async showMachine(source: string | undefined): Promise<void> {
    this.source = source;
    this.colouring = undefined;
    const name = source === undefined ? "This machine" : lastPart(source);
    Object.assign(byId("machine-name"), { textContent: name, title: source ?? "" });
    this.showCpus([]);
    this.showStanding();
    this.take(this.isMachineOfRuns ? (this.settings?.pins ?? "") : "", false);
    await Promise.all([this.draw(), this.colour()]);
  }

  private showStanding(): void {
    const { file = "", mistake, pins } = this.settings ?? {};
    byId("run").hidden = !this.isMachineOfRuns;
    const adopt = this.source === undefined ? "Use in runs" : "Model in runs";
    Object.assign(byId("adopt"), { hidden: this.isMachineOfRuns, textContent: adopt });
    if (mistake !== undefined) say(mistake, true);
    else if (!this.isMachineOfRuns) say("Runs are set up for another machine, so this choice is not saved.");
    else if (pins === undefined) say("Runs are not pinned. Click or drag over CPUs, in thread order.");
    else if (this.source === undefined) say(`The next run takes its pins from ${file}.`);
    else say(`The next run models this machine, with the pins in ${file}.`);
  }

  private async readSettings(): Promise<void> {
    const answer = await this.latest.settings.only(this.saving.then(() => ask("ridgeline/pinSettings", {})));
    if (answer === undefined) return;
    const before = this.settings;
    const now = "result" in answer ? answer.result : { file: "", mistake: explain(answer.obstacle) };
    // While the file is broken, as it is in the middle of an edit, what it said last stands.
    this.settings = now.mistake === undefined ? now : { ...before, file: now.file, mistake: now.mistake };
    const { source, pins, file, mistake } = this.settings;
    if (before === undefined || source !== before.source) return this.showMachine(source);
    if (pins !== before.pins && this.isMachineOfRuns) this.take(pins ?? "", false);
    if (pins !== before.pins || file !== before.file || mistake !== before.mistake) this.showStanding();
  }

  private take(pins: string | number[], isFinal: boolean): void {
    const described = this.describe(pins);
    if (!isFinal || !this.isMachineOfRuns) return;
    // Settings that are on their way here are older than this choice.
    this.latest.settings.drop();
    this.saving = this.saving.then(async () => {
      const expression = await described;
      if (expression !== undefined) await this.save({ pins: expression || null });
    });
  }

  /** Resolves to the expression, unless it is wrong or a newer choice has replaced it. */
  private async describe(pins: string | number[]): Promise<string | undefined> {
    const answer = await this.latest.pins.only(ask("ridgeline/pins", { source: this.source, pins }));
    if (answer === undefined) return undefined;
    const choice = "result" in answer ? answer.result : undefined;
    const text = typeof pins === "string" ? pins : (choice?.shortest ?? pins.join());
    this.field.show(text, "obstacle" in answer ? answer.obstacle : undefined);
    this.showSpellings(text, choice);
    if (choice === undefined) return undefined;
    this.showCpus(choice.cpus);
    return (this.expression = text.trim());
  }

  private async save(change: SettingsChange): Promise<void> {
    const answer = await ask("ridgeline/configure", { settings: change });
    if ("obstacle" in answer) return say(explain(answer.obstacle), true);
    this.settings = { file: answer.result, pins: change.pins ?? undefined, source: this.settingsSourceAfter(change) };
    this.showStanding();
  }

  private settingsSourceAfter({ topology }: SettingsChange): string | undefined {
    return topology === undefined ? this.settings?.source : (topology ?? undefined);
  }

  private showSpellings(text: string, choice: PinChoice | undefined): void {
    const { shortest = text, commands = [], cpus = [] } = choice ?? {};
    const shorter = button(`Shorten to ${shortest}`, "The same CPUs in the same order", () => this.choose(cpus));
    byId("shorter").replaceChildren(...(shortest.length < text.trim().length ? [shorter] : []));
    byId("copying").hidden = commands.length === 0;
    byId("commands").replaceChildren(
      ...commands.map(({ label, description, text: command }) =>
        button(label, `${description}\n${command}`, () => {
          void ask("copy", { text: command }).then((answer) =>
            "obstacle" in answer ? say(explain(answer.obstacle), true) : say(`Copied: ${command}`),
          );
        }),
      ),
    );
  }

  private showCpus(cpus: number[]): void {
    this.cpus = cpus;
    this.board.show(cpus, this.colouring);
    const chosen = new Set(cpus);
    const cores = this.board.cores.filter((core) => core.some((cpu) => chosen.has(cpu))).length;
    const threads = `${cpus.length} thread${cpus.length === 1 ? "" : "s"}`;
    byId("count").textContent = cpus.length === 0 ? "" : `${threads} on ${cores} of ${this.board.cores.length} cores`;
  }

  private async colour(): Promise<void> {
    const params = { source: this.source, ...this.legend.wish };
    const answer = await this.latest.colours.only(ask("ridgeline/cpuColouring", params));
    if (answer === undefined) return;
    const hadValues = this.colouring !== undefined;
    this.colouring = this.legend.show("result" in answer ? (answer.result ?? undefined) : undefined);
    if (hadValues === (this.colouring !== undefined)) this.showCpus(this.cpus);
    else await this.draw();
  }
}
