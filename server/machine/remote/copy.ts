// Brings a host's copy of the project up to date. Nothing is ever deleted there.
import { Problem } from "../../model/problem";
import { describeExit } from "../../model/run";
import { transportExitOf, spawnTransport, transportCommand } from "./remote-shell";
import { type ConnectRequest, mayAsk } from "./shell-channel";

/** rsync splits its remote shell into words itself, and knows no backslashes. */
const quoteForRsync = (word: string): string => `'${word.replaceAll("'", "''")}'`;

async function rsync(
  connectRequest: ConnectRequest,
  folder: string,
  choice: string[],
  signal?: AbortSignal,
): Promise<void> {
  const { name, settings, root } = connectRequest;
  const excluded = [".git", ".ridgeline", ...(settings.exclude ?? [])];
  const argv = [
    ...["rsync", "--recursive", "--links", "--perms", "--protect-args"],
    ...[...excluded.map((pattern) => `--exclude=${pattern}`), "--filter=:- .gitignore", ...choice],
    // rsync puts the host's name before its own command. The way is complete without one, and `env` runs what follows it.
    ...[`--rsh=${transportCommand(settings).map(quoteForRsync).join(" ")}`, "./", `env:${folder}/`],
  ];
  const child = spawnTransport(argv, mayAsk(connectRequest), root);
  const cancel = () => child.kill();
  signal?.addEventListener("abort", cancel);
  child.stdout.resume();
  const ending = await transportExitOf(child);
  signal?.removeEventListener("abort", cancel);
  if (signal?.aborted) throw new Problem(`The copy to ${name} was cancelled.`);
  if (ending.code === 0) return;
  const cause = ending.failure?.message ?? `rsync ${describeExit(ending)}.\n${ending.errors.trim()}`;
  throw new Problem(`The project was not copied to ${name}: ${cause}`, "Both sides need rsync 3 or later.");
}

/**
 * Sources get the date of their arrival: with its own, one that was saved while the host compiled its last version would
 * look older than its object. All else keeps its date, or an old object from here would look newer than its source.
 */
export async function copyProject(connectRequest: ConnectRequest, folder: string, signal?: AbortSignal): Promise<void> {
  const sources = (rule: string) => connectRequest.sourceSuffixes.map((suffix) => `--${rule}=*.${suffix}`);
  await rsync(connectRequest, folder, ["--times", ...sources("exclude")], signal);
  await rsync(connectRequest, folder, ["--checksum", "--include=*/", ...sources("include"), "--exclude=*"], signal);
}
