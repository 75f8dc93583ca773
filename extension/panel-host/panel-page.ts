// Loads a panel's HTML page into its webview.
import { readFile } from "node:fs/promises";
import { type ExtensionContext, Uri, type Webview } from "vscode";

export function panelAssets({ extensionUri }: ExtensionContext): Uri {
  return Uri.joinPath(extensionUri, "dist", "panels");
}

/** `name` is that of the page's folder in panels/. */
export async function loadPage(webview: Webview, assets: Uri, name: string): Promise<void> {
  // A restored page still has the folder of the version that opened it.
  webview.options = { enableScripts: true, localResourceRoots: [assets] };
  const body = await readFile(Uri.joinPath(assets, `${name}.html`).fsPath, "utf8");
  const folder = webview.asWebviewUri(assets).toString();
  const allowed = ["script", "style", "font"].map((kind) => `${kind}-src ${webview.cspSource}`).join("; ");
  webview.html = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${allowed}; base-uri 'none'; form-action 'none'" />
    <link rel="stylesheet" href="${folder}/codicon.css" id="vscode-codicon-stylesheet" />
    <link rel="stylesheet" href="${folder}/${name}.css" />
  </head>
  <body>${body}<script src="${folder}/${name}.js"></script></body>
</html>`;
}
