import { type Disposable, window } from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { outputNotification, type OutputParams } from "../server/lsp/protocol";

/** The output channel that shows a run's commands and what they print. */
export class RunOutput implements Disposable {
  private readonly channel = window.createOutputChannel("Ridgeline");

  follow(client: LanguageClient): Disposable {
    return client.onNotification(outputNotification, ({ text }: OutputParams) => this.channel.append(text));
  }

  /** Leaves the focus in the editor. */
  reveal(): void {
    this.channel.show(true);
  }

  dispose(): void {
    this.channel.dispose();
  }
}
