// The topology panel's state: the machine in view, the chosen CPUs, and whether ridgeline.json has them yet.
import type { Answer, Colouring, PinSettings } from "../../../server/lsp/protocol";
import type { SettingsChange } from "../../../server/model/config";
import { explain, type Obstacle } from "../../../server/model/problem";
import type { PinChoice } from "../../../server/model/node/topology";
import { button, byId } from "../dom";
import { ask } from "../host";
import { LatestRequest } from "../latest-request";
import { CpuMap, type Option } from "./cpu-map";
import { ExpressionField } from "./expression-field";
import { type CpuSelection, Gestures } from "./gestures";
import { Legend } from "./legend";
import { showNodeSettings } from "./node-settings";

const lastPart = (path: string) => path.split("/").at(-1) ?? path;

function say(text: string, { isError = false, title = text } = {}): void {
  Object.assign(byId("status"), { textContent: text, title }).classList.toggle("error", isError);
}

const complain = (obstacle: Obstacle) => say(explain(obstacle), { isError: true });

/** What the user typed stays as it is: `S1` may mean the right thing on other machines too. */
function spelling(pins: string | number[], answer: Answer<PinChoice>): string {
  if (typeof pins === "string") return pins;
  return "result" in answer ? answer.result.shortest : pins.join();
}

export class Panel implements CpuSelection {
  private readonly cpuMap = new CpuMap(byId("cpu-map"));
  private readonly gestures = new Gestures(this.cpuMap, this);
  private readonly legend = new Legend(() => void this.colour());
  private readonly field = new ExpressionField((text, isFinal) => this.take(text, isFinal));
  private readonly latest = {
    drawing: new LatestRequest(),
    pins: new LatestRequest(),
    colours: new LatestRequest(),
    settings: new LatestRequest(),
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
    await Promise.all([this.colour(), showNodeSettings(this.source)]);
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
    this.cpuMap.draw(drawing);
    byId("unusable").hidden = this.cpuMap.options.every(({ box }) => box.state === "usable");
    this.gestures.restore();
    this.showCpus(this.cpus);
  }

  async pickMachine(): Promise<void> {
    const answer = await ask("pickMachine", {});
    if ("obstacle" in answer) complain(answer.obstacle);
    else if (answer.result !== null) await this.showMachine(answer.result.source);
  }

  /** Makes the machine in view, and the choice on it, those of the next run. */
  adoptMachine(): void {
    this.saving = this.saving.then(() => this.save({ topology: this.source ?? null, pins: this.expression || null }));
  }

  async run(): Promise<void> {
    await this.saving;
    const answer = await ask("run", {});
    if ("obstacle" in answer) complain(answer.obstacle);
  }

  /** Pins that are meant for one machine must not reach the runs on another. */
  private get isMachineOfRuns(): boolean {
    return this.source === this.settings?.source;
  }

  private async showMachine(source: string | undefined): Promise<void> {
    this.source = source;
    this.colouring = undefined;
    this.expression = "";
    this.showCpus([]);
    this.showStanding();
    this.take(this.isMachineOfRuns ? (this.settings?.pins ?? "") : "", false);
    await Promise.all([this.draw(), this.colour(), showNodeSettings(source)]);
  }

  private showStanding(): void {
    const { file = "", mistake, pins, host } = this.settings ?? {};
    const name = this.source === undefined ? (host?.host ?? "This machine") : lastPart(this.source);
    Object.assign(byId("machine-name"), { textContent: name, title: this.source ?? "" });
    byId("run").hidden = !this.isMachineOfRuns;
    const adopt = this.source === undefined ? "Use in runs" : "Model in runs";
    Object.assign(byId("adopt"), { hidden: this.isMachineOfRuns, textContent: adopt });
    const use = this.source === undefined ? "takes its pins from" : "models this machine, with the pins in";
    if (mistake !== undefined) complain({ reason: mistake });
    else if (!this.isMachineOfRuns) say("Runs are set up for another machine, so this choice is not saved.");
    else if (pins === undefined) say("Runs are not pinned. Click or drag over CPUs, in thread order.");
    else say(`The next run ${use} ${lastPart(file)}.`, { title: file });
  }

  private async readSettings(): Promise<void> {
    const answer = await this.latest.settings.only(this.saving.then(() => ask("ridgeline/pinSettings", {})));
    if (answer === undefined) return;
    const before = this.settings;
    const now = "result" in answer ? answer.result : { file: "", mistake: explain(answer.obstacle) };
    // While the file is broken, as it is in the middle of an edit, what it said last stands.
    this.settings = now.mistake === undefined ? now : { ...before, file: now.file, mistake: now.mistake };
    const { source, host, pins, file, mistake } = this.settings;
    if (before === undefined || source !== before.source || host?.host !== before.host?.host)
      return this.showMachine(source);
    // A choice that was made while the file was broken did not reach it.
    const isMended = before.mistake !== undefined && mistake === undefined;
    if ((pins !== before.pins || isMended) && this.isMachineOfRuns) this.take(pins ?? "", false);
    if (pins !== before.pins || file !== before.file || mistake !== before.mistake) this.showStanding();
  }

  private take(pins: string | number[], isFinal: boolean): void {
    const asked = ask("ridgeline/pins", { source: this.source, pins });
    void this.latest.pins.only(asked).then((answer) => answer && this.showChoice(pins, answer));
    if (!isFinal || !this.isMachineOfRuns) return;
    // Settings that are on their way here are older than this choice.
    this.latest.settings.drop();
    this.saving = this.saving.then(async () => {
      const answer = await asked;
      if ("result" in answer) await this.save({ pins: spelling(pins, answer).trim() || null });
    });
  }

  private showChoice(pins: string | number[], answer: Answer<PinChoice>): void {
    const text = spelling(pins, answer);
    const choice = "result" in answer ? answer.result : undefined;
    this.field.show(text, "obstacle" in answer ? answer.obstacle : undefined);
    this.showSpellings(text, choice);
    if (choice === undefined) return;
    this.expression = text.trim();
    this.showCpus(choice.cpus);
  }

  private async save(change: SettingsChange): Promise<void> {
    const answer = await ask("ridgeline/configure", { settings: change });
    if ("obstacle" in answer) {
      complain(answer.obstacle);
      return;
    }
    const source = change.topology === undefined ? this.settings?.source : (change.topology ?? undefined);
    this.settings = { file: answer.result, pins: change.pins ?? undefined, source, host: this.settings?.host };
    this.showStanding();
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
            "obstacle" in answer ? complain(answer.obstacle) : say(`Copied: ${command}`),
          );
        }),
      ),
    );
  }

  private showCpus(cpus: number[]): void {
    this.cpus = cpus;
    this.cpuMap.show(cpus, this.colouring);
    const chosen = new Set(cpus);
    const cores = this.cpuMap.cores.filter((core) => core.some((cpu) => chosen.has(cpu))).length;
    const threads = `${cpus.length} thread${cpus.length === 1 ? "" : "s"}`;
    byId("count").textContent = cpus.length === 0 ? "" : `${threads} on ${cores} of ${this.cpuMap.cores.length} cores`;
  }

  private async colour(): Promise<void> {
    const params = { source: this.source, ...this.legend.requested };
    const answer = await this.latest.colours.only(ask("ridgeline/cpuColouring", params));
    if (answer === undefined) return;
    const hadValues = this.colouring !== undefined;
    this.colouring = this.legend.show("result" in answer ? (answer.result ?? undefined) : undefined);
    if (hadValues === (this.colouring !== undefined)) this.showCpus(this.cpus);
    else await this.draw();
  }
}
