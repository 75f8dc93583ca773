// A fresh checkout has no node_modules, so a script imports whatever needs a package only after `setUp`.
import { Failure } from "../shell.mjs";
import { needs } from "./needs.mjs";
import { installNodePackages } from "./node-packages.mjs";
import { installSystemPackages } from "./system-packages.mjs";

/** Installs whatever the purposes, which are keys of `needs`, still lack. */
export async function setUp(...purposes) {
  if (process.platform !== "linux") throw new Failure("Ridgeline runs on Linux. On Windows, use WSL 2.");
  await installSystemPackages(purposes.flatMap((purpose) => needs[purpose]));
  await installNodePackages();
}
