import { readFile } from "node:fs/promises";
import { announce, attempt, Failure, findProgram, run } from "../shell.mjs";

async function installedPackages() {
  const listing = await run(["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n"], {
    capture: true,
  });
  return new Set([...listing.matchAll(/^installed (.+)$/gm)].map(([, name]) => name));
}

async function isUbuntu() {
  return /^ID(_LIKE)?=.*ubuntu/m.test(await readFile("/etc/os-release", "utf8").catch(() => ""));
}

/** What goes in front of a command that needs root, or null without the rights. */
async function rootPrefix() {
  if (process.getuid() === 0) return [];
  if (findProgram("sudo") === undefined) return null;
  // Only a terminal can be asked for the password.
  const { ok } = await attempt(["sudo", ...(process.stdin.isTTY ? [] : ["-n"]), "true"]);
  return ok ? ["sudo"] : null;
}

function list(needs) {
  const width = Math.max(...needs.map((need) => need.package.length));
  for (const need of needs) console.log(`  ${need.package.padEnd(width)}  ${need.why}`);
}

export async function installSystemPackages(needs) {
  const unproven = needs.filter((need) => findProgram(...(need.programs ?? [])) === undefined);
  if (findProgram("apt-get") === undefined) {
    announce("This is not Debian or Ubuntu. If a step fails, install your system's counterparts of these packages");
    return list(unproven);
  }

  const installed = await installedPackages();
  const absent = unproven.filter((need) => !installed.has(need.package));
  const elsewhere = (await isUbuntu()) ? absent.filter((need) => need.onUbuntu !== undefined) : [];
  for (const need of elsewhere) {
    announce(`${need.package} ${need.why}, but apt does not have it here. Install it with: ${need.onUbuntu}`);
  }
  const missing = absent.filter((need) => !elsewhere.includes(need));
  if (missing.length === 0) return;

  announce("These system packages are missing");
  list(missing);
  const install = ["apt-get", "install", "-y", "--no-install-recommends", ...missing.map((need) => need.package)];
  const prefix = await rootPrefix();
  if (prefix === null) {
    throw new Failure(
      "Installing them needs root. Run this, or ask your administrator to, and then try again:\n\n" +
        `  sudo sh -c 'apt-get update && ${install.join(" ")}'`,
    );
  }
  announce("Installing them with apt");
  // One unreachable third-party source fails the update, though the packages may well be there.
  await attempt([...prefix, "apt-get", "update", "-qq"]);
  await run([...prefix, "env", "DEBIAN_FRONTEND=noninteractive", ...install, "-qq", "-o", "DPkg::Lock::Timeout=300"]);
}
