// Findings, and the places in the source that they name, as text.
import path from "node:path";
import { printable } from "../../model/printable";
import type { Finding, Site } from "../../model/run";
import type { Style } from "./terminal";

/** A file in or below `folder` is shown as a path from it. */
export function siteText({ file, line }: Site, folder: string): string {
  const nearby = path.relative(folder, file);
  return printable(`${path.isAbsolute(file) && !nearby.startsWith("..") ? nearby : file}:${line}`);
}

export function findingLines({ code, severity, message, sites }: Finding, folder: string, style: Style): string[] {
  const look = ({ error: "red", warning: "yellow", note: "cyan" } as const)[severity];
  return [
    `${style.paint(look, `${severity}:`)} ${printable(message)} ${style.paint("dim", `[${code}]`)}`,
    ...(sites ?? []).map((site) => `  at ${siteText(site, folder)}`),
  ];
}
