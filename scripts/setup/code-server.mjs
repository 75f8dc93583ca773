// code-server is VS Code served to a browser. Neither Debian nor Ubuntu packages it; conda-forge does.
import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { userCacheDirectory } from "../project.mjs";
import { announce, findProgram, run } from "../shell.mjs";
import { condaInstallers } from "./needs.mjs";

const version = "4.114";
const prefix = join(userCacheDirectory, `code-server-${version}`);
const spec = `code-server=${version}`;

/** The conda project's own installer library comes as a wheel, so pip is enough to reach conda-forge. */
async function createWithRattler() {
  const library = join(userCacheDirectory, "rattler");
  await run([
    "pip3",
    "install",
    "--quiet",
    "--upgrade",
    "--only-binary=:all:",
    "--target",
    library,
    "py-rattler==0.30.0",
  ]);
  await run(["python3", join(import.meta.dirname, "conda-create.py"), prefix, spec], { env: { PYTHONPATH: library } });
}

/** Installs code-server on first use, and resolves to the command that starts it. */
export async function installCodeServer() {
  const complete = join(prefix, ".complete");
  if (!existsSync(complete)) {
    announce(`Installing code-server ${version}, which is VS Code in a browser, from conda-forge into ${prefix}`);
    await rm(prefix, { recursive: true, force: true });
    const conda = findProgram(...condaInstallers);
    if (conda === undefined) await createWithRattler();
    else await run([conda, "create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", spec]);
    await writeFile(complete, "");
  }
  // It needs the Node that it came with: under Node 20 the extension host dies silently.
  return [join(prefix, "bin", "node"), join(prefix, "share", "code-server", "out", "node", "entry.js")];
}
