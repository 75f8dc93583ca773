// What a user does and sees in the topology panel. It finds things by role and label, as a screen reader does.
import assert from "node:assert/strict";
import { basename } from "node:path";
import type { FrameLocator, Locator } from "playwright-core";
import { eventually } from "../support/eventually";
import type { Workbench } from "./workbench";

export class TopologyView {
  readonly frame: FrameLocator;
  readonly cpuMap: Locator;
  readonly field: Locator;

  private constructor(private readonly editor: Workbench) {
    this.frame = editor.webview;
    this.cpuMap = this.frame.getByRole("listbox", { name: "CPUs" });
    this.field = this.frame.getByRole("textbox", { name: "Pins" });
  }

  static async open(editor: Workbench): Promise<TopologyView> {
    await editor.command("Ridgeline: Show Topology and Choose CPUs");
    const view = new TopologyView(editor);
    await view.cpuMap.waitFor();
    return view;
  }

  /** A CPU or a caption, by the start of its label. */
  part(label: string): Locator {
    return this.cpuMap.getByRole("option", { name: new RegExp(`^${label}($|[,.])`) }).first();
  }

  press(button: string | RegExp): Promise<void> {
    return this.frame.getByRole("button", { name: button }).click();
  }

  async askForMachine(source: string): Promise<void> {
    await this.frame.getByTitle("Show another machine").click();
    await this.editor.page.locator(".quick-input-title", { hasText: "Show a machine" }).waitFor();
    await this.editor.choose(source, "as typed");
  }

  async showMachine(source: string): Promise<void> {
    await this.askForMachine(source);
    await this.frame.locator("#machine", { hasText: basename(source) }).waitFor();
  }

  async type(expression: string): Promise<void> {
    await this.field.fill(expression);
    await this.field.press("Enter");
  }

  /** In one leap, as a quick hand does it. */
  async drag(from: string, to: string): Promise<void> {
    await this.part(from).hover();
    await this.editor.page.mouse.down();
    await this.part(to).hover();
    await this.editor.page.mouse.up();
  }

  async colourBy(metric: string): Promise<void> {
    await this.frame.locator("#metric").click();
    await this.frame.locator("#metric li").getByText(metric, { exact: true }).click();
  }

  /** Waits until the boxes show these CPUs as the threads', in this order, and the field shows `expression`. */
  expect(cpus: number[], expression: string): Promise<void> {
    return eventually(async () => {
      const labels = await this.cpuMap
        .locator(".cpu[aria-selected=true]")
        .evaluateAll((all) => all.map((cpu) => cpu.ariaLabel));
      const shown: number[] = [];
      for (const label of labels) {
        const [, cpu, thread] = /^CPU (\d+), thread (\d+)/.exec(label) ?? assert.fail(label);
        shown[Number(thread)] = Number(cpu);
      }
      assert.deepEqual([shown, await this.field.inputValue()], [cpus, expression]);
    });
  }
}
