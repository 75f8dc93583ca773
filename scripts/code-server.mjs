import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { vsixFile } from "./project.mjs";
import { installCodeServer } from "./setup/conda.mjs";
import { Failure, run } from "./shell.mjs";

const quietSettings = {
  "workbench.startupEditor": "none",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "telemetry.telemetryLevel": "off",
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "remote.autoForwardPorts": false,
  "git.openRepositoryInParentFolders": "never",
};

const quietFlags = [
  "--disable-telemetry",
  "--disable-update-check",
  "--disable-getting-started-override",
  "--disable-proxy",
  "--ignore-last-opened",
];

/**
 * Starts code-server on loopback with the packaged extension installed. All its state stays in `home`.
 * Resolves to its `host` (address and port), a promise of its end, and `stop`.
 */
export async function startCodeServer({ home, port = 0, flags = [], env = {}, settings = {} }) {
  const settingsFile = join(home, "data", "User", "settings.json");
  await mkdir(dirname(settingsFile), { recursive: true });
  if (!existsSync(settingsFile))
    await writeFile(settingsFile, JSON.stringify({ ...quietSettings, ...settings }, null, 2));

  const extensions = join(home, "extensions");
  const [node, ...entry] = await installCodeServer();
  const common = [...entry, "--user-data-dir", join(home, "data"), "--extensions-dir", extensions];
  const privateEnv = {
    EXTENSIONS_GALLERY: "{}",
    XDG_CONFIG_HOME: join(home, "config"),
    XDG_DATA_HOME: join(home, "share"),
    ...env,
  };
  // A rebuilt .vsix has the version of the one before it, which would otherwise stay.
  await rm(extensions, { recursive: true, force: true });
  await run([node, ...common, "--install-extension", vsixFile], { capture: true, env: privateEnv });

  const server = spawn(node, [...common, "--bind-addr", `127.0.0.1:${port}`, ...quietFlags, ...flags], {
    env: { ...process.env, ...privateEnv },
    stdio: ["ignore", "pipe", "pipe"],
    // In a group of its own, so that `stop` reaches the extension hosts too.
    detached: true,
  });
  const ended = once(server, "exit");
  const kill = () => server.exitCode === null && server.signalCode === null && process.kill(-server.pid, "SIGTERM");
  process.once("exit", kill);

  const host = await new Promise((resolve, reject) => {
    let log = "";
    const read = (text) => {
      log += text;
      const listening = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(log);
      if (listening) resolve(listening[1]);
    };
    for (const stream of [server.stdout, server.stderr]) stream.setEncoding("utf8").on("data", read);
    ended.then(() => reject(new Failure(`code-server did not start:\n${log}`)), reject);
  });
  return { host, ended, stop: () => (kill(), ended) };
}
