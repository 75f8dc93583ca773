// Puts this version's headless archive into the user's cache on a host, unless it is there.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { Problem } from "../../model/problem";
import { findShipped } from "../prefix";
import type { RemoteShell } from "./remote-shell";
import { version } from "./wire";

const architectures: Partial<Record<string, string>> = { "Linux x86_64": "x64", "Linux aarch64": "arm64" };

interface Archive {
  /** A file that is different in every build. */
  witness: string;
  read(): Promise<Buffer>;
}

/** An unpacked archive holds no copy of itself, and packs itself again. */
function ownArchive(): Archive | undefined {
  const [runtime, witness] = [findShipped("..", "runtime"), findShipped("ridgeline.js")];
  if (runtime === undefined || witness === undefined) return undefined;
  const top = path.dirname(runtime);
  const argv = ["-czf", "-", "-C", path.dirname(top), "--", path.basename(top)];
  const pack = () => promisify(execFile)("tar", argv, { encoding: "buffer", maxBuffer: Infinity });
  return { witness, read: async () => (await pack()).stdout };
}

function archiveFor(host: string, system: string): Archive {
  const architecture = architectures[system] ?? "";
  const file = findShipped("headless", `ridgeline-linux-${architecture}.tar.gz`);
  const own = architecture === process.arch ? ownArchive() : undefined;
  const archive = file === undefined ? own : { witness: file, read: () => readFile(file) };
  if (archive) return archive;
  throw new Problem(
    `This installation of Ridgeline holds no server for ${host}, which is ${system}.`,
    `Unpack the headless archive of version ${version} there, and name its bin/ridgeline in the host's "ridgeline". In a checkout, \`npm run package\` makes it.`,
  );
}

/** `system` is what `uname -sm` said. Resolves to the folder. `begin` is called if it has yet to be filled. */
export async function install(shell: RemoteShell, host: string, system: string, begin: () => void): Promise<string> {
  const archive = archiveFor(host, system);
  const hash = createHash("sha256").update(await readFile(archive.witness));
  const name = `${version}-${hash.digest("hex").slice(0, 12)}`;
  const folder = await shell.ask(
    `folder="\${XDG_CACHE_HOME:-$HOME/.cache}/ridgeline/servers/${name}"; ${shell.reply("$folder")}`,
  );
  const isThere = '[ -x "$folder/bin/ridgeline" ]';
  if (await shell.ask(shell.reply(`$(${isThere} && echo yes)`))) return folder;

  begin();
  const bytes = await archive.read();
  // Of two clients that install at once, the second finds the folder there and keeps it.
  await shell.ask(`mkdir -p "\${folder%/*}" && draft=$(mktemp -d "$folder.XXXXXX") || exit
trap 'rm -rf "$draft"' EXIT
${shell.reply()}
head -c ${bytes.length} | tar -xzf - -C "$draft" || { echo "Cannot unpack Ridgeline in \${folder%/*}." >&2; exit 1; }
${isThere} || { rm -rf "$folder"; mv -T "$draft"/* "$folder"; }
rm -rf "$draft"
${shell.reply()}`);
  await shell.send(bytes);
  return folder;
}
