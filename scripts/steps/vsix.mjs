import { vsixFile } from "../project.mjs";
import { run } from "../shell.mjs";

/** Packs what is in dist/. The native code ties the .vsix to this platform. */
export async function packageVsix() {
  const target = `${process.platform}-${process.arch}`;
  const flags = ["--no-dependencies", "--allow-missing-repository", "--no-rewrite-relative-links"];
  await run(["vsce", "package", "--target", target, "--out", vsixFile, ...flags], { capture: true });
}
