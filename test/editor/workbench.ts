// What a user does and sees in one VS Code window. All knowledge of VS Code's DOM is here.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { FrameLocator, Locator, Page } from "playwright-core";
import { buildDirectory } from "../../scripts/project.mjs";
import { eventually } from "../support/eventually";
import { loopLensTitle } from "../support/language-client";

const plain = (text: string) => text.replaceAll("\u00a0", " ").trim();

async function textOf(locator: Locator): Promise<string> {
  await locator.waitFor();
  return plain(await locator.innerText());
}

export class Workbench {
  private doubleClickOver = Promise.resolve();

  constructor(
    readonly page: Page,
    readonly folder: string,
  ) {}

  /** Opens a file of the folder, after writing it if `text` is given. */
  async open(name: string, text?: string): Promise<void> {
    if (text !== undefined) await writeFile(join(this.folder, name), text);
    await this.pick(join(this.folder, name), basename(name));
    await this.page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"] .view-line`).first().waitFor();
  }

  /** Runs a command of the palette by its title. */
  async command(title: string): Promise<void> {
    await this.pick(`>${title}`, title);
  }

  /** Returns once the editor knows that all is saved, which is a little after the files were written. */
  async saveAll(): Promise<void> {
    await this.command("File: Save All");
    await this.page.locator(".tab.dirty").first().waitFor({ state: "detached" });
  }

  /** Lenses exist only for the lines in view. */
  async goToLine(line: number): Promise<void> {
    await this.pick(`:${line}`, String(line));
  }

  /** Which loops are hot depends on the machine, so this passes over their results. */
  lens(text: string | RegExp): Locator {
    return this.page.locator(".codelens-decoration a", { hasText: text, hasNotText: loopLensTitle }).first();
  }

  loopLenses(text: string | RegExp): Locator {
    return this.page.locator(".codelens-decoration a", { hasText: text }).filter({ hasText: loopLensTitle });
  }

  titleButton(title: string): Locator {
    return this.page.locator(".editor-actions").getByLabel(title);
  }

  /** In the first editor, which need not have the focus. */
  cursorLine(): Promise<string> {
    return textOf(this.page.locator(".editor-instance .active-line-number").first());
  }

  /** The lines in view that an extension has given a background, in the editor whose address has `name`. */
  async markedLines(name: string): Promise<string[]> {
    const texts = await this.page.locator(`.editor-instance .monaco-editor[data-uri*="${name}"]`).evaluate((root) => {
      const marks = root.querySelectorAll('.view-overlays [class*="TextEditorDecorationType"][style*="100%"]');
      const tops = [...marks].map((mark) => mark.parentElement?.offsetTop);
      const lines = [...root.querySelectorAll<HTMLElement>(".view-line")];
      return lines.filter((line) => tops.includes(line.offsetTop)).map((line) => line.textContent);
    });
    return texts.map(plain);
  }

  /** A short program can be over before the time in which the next click would be the rest of a double click. */
  async clickRun(): Promise<void> {
    await this.doubleClickOver;
    // The first in the file, on main, may have been scrolled out of view.
    await this.page.locator(".codelens-decoration a:visible", { hasText: "Run with counters" }).first().click();
    this.doubleClickOver = delay(1000);
  }

  lensText(text: string | RegExp): Promise<string> {
    return textOf(this.lens(text));
  }

  /** The line in view that holds `code`, with its inlay hints. */
  line(code: string): Promise<string> {
    return textOf(this.page.locator(".editor-instance .view-line", { hasText: code }).first());
  }

  get hover(): Locator {
    return this.page.locator(".monaco-hover:visible").filter({ hasText: /\w/ }).first();
  }

  /** Points the mouse at a word of the code, and reads the hover. */
  async hoverOver(word: string | RegExp): Promise<string> {
    await this.page.locator(".editor-instance .view-line span span", { hasText: word }).first().hover();
    return textOf(this.hover);
  }

  /** The lines in view in the output panel, which are its last. */
  async output(): Promise<string> {
    const lines = await this.page
      .locator(".output-view .view-line")
      .evaluateAll((all) => all.sort((a, b) => a.offsetTop - b.offsetTop).map((line) => line.textContent));
    return plain(lines.join("\n"));
  }

  /** Opens the Problems view, and reads the row that holds `text`. Only rows in view exist, so it filters them. */
  async problem(text: string): Promise<string> {
    await this.command("Problems: Focus on Problems View");
    await this.page.getByRole("textbox", { name: "Filter Problems" }).fill(text);
    return textOf(this.page.locator(".markers-panel .monaco-list-row", { hasText: text }).first());
  }

  notification(text: string | RegExp): Promise<string> {
    return textOf(this.page.locator(".notification-list-item-message", { hasText: text }).first());
  }

  statusItem(text: string | RegExp): Promise<string> {
    return textOf(this.page.locator(".statusbar-item", { hasText: text }).first());
  }

  /** The page inside the one webview that is open. */
  get webview(): FrameLocator {
    return this.page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
  }

  tab(title: string): Locator {
    return this.page.locator(".tab", { hasText: title });
  }

  /** Unlike the browser's own reload, this one waits until the layout is stored. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent("load"), this.command("Developer: Reload Window")]);
    await this.page.locator(".statusbar-item").first().waitFor();
  }

  /** A row of the quick pick that is open, once `typed` has narrowed it down. */
  async offered(typed: string): Promise<string> {
    await this.page.locator(".quick-input-box input").fill(typed);
    return textOf(this.page.locator(".quick-input-widget .monaco-list-row", { hasText: typed }).first());
  }

  /** Chooses from a quick pick that is already open. */
  async choose(typed: string, entry: string): Promise<void> {
    await this.page.locator(".quick-input-box input").fill(typed);
    await this.page.locator(".quick-input-widget .monaco-list-row", { hasText: entry }).first().click();
  }

  async answer(title: string, text: string): Promise<void> {
    await this.page.locator(".quick-input-title", { hasText: title }).waitFor();
    await this.page.locator(".quick-input-box input").fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Of a view in the side bar. */
  treeRows(view: string): Locator {
    return this.page
      .locator(".pane", { has: this.page.locator(".pane-header", { hasText: view }) })
      .locator(".monaco-list-row");
  }

  async useTheme(name: string): Promise<void> {
    await this.command("Preferences: Color Theme");
    await this.page.locator(".quick-input-widget .monaco-list-row", { hasText: "Dark Modern" }).first().waitFor();
    await this.choose(name, name);
    await this.page.locator(name.includes("Light") ? ".monaco-workbench.vs" : ".monaco-workbench.vs-dark").waitFor();
  }

  /** In the dialog that saves a file, once it offers that name. */
  async acceptFileName(name: string): Promise<void> {
    const input = this.page.locator(".quick-input-box input");
    await eventually(async () => assert.ok((await input.inputValue()).endsWith(name)));
    await this.page.locator(".quick-input-action .monaco-button").first().click();
  }

  async pressInNotification(button: string | RegExp): Promise<void> {
    await this.page.locator(".notification-list-item .monaco-button", { hasText: button }).first().click();
  }

  /** Applies a quick fix of the line that has the cursor. */
  async quickFix(title: string | RegExp): Promise<void> {
    const entry = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await eventually(async () => {
      await this.page.keyboard.press("Control+.");
      await entry.waitFor({ timeout: 3000 });
    });
    await this.page.keyboard.press("Enter");
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: join(buildDirectory, "screenshots", `${name.replace(/\W+/g, "-")}.png`) });
  }

  async clear(): Promise<void> {
    await this.command("Notifications: Clear All Notifications");
    await this.command("View: Close All Editors");
  }

  /** An extension that is just starting can take the focus from the quick pick, so this tries again. */
  private async pick(query: string, entry: string): Promise<void> {
    const picker = this.page.locator(".quick-input-widget");
    await eventually(async () => {
      await this.page.keyboard.press("Escape");
      await this.page.keyboard.press("F1");
      await picker.locator("input").fill(query, { timeout: 3000 });
      await picker.locator(".monaco-list-row", { hasText: entry }).first().click({ timeout: 3000 });
    });
  }
}
