import { readFile } from "node:fs/promises";
import { type ExtensionContext, Uri, type Webview } from "vscode";

export function panelAssets({ extensionUri }: ExtensionContext): Uri {
  return Uri.joinPath(extensionUri, "dist", "panels");
}

/** `name` is that of the page's folder in panels/. */
export async function loadPage(webview: Webview, assets: Uri, name: string): Promise<void> {
  const page = await readFile(Uri.joinPath(assets, `${name}.html`).fsPath, "utf8");
  const folder = webview.asWebviewUri(assets).toString();
  webview.html = page.replaceAll("%origin%", () => webview.cspSource).replaceAll("%assets%", () => folder);
}
