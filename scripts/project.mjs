import { homedir } from "node:os";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
export const buildDirectory = join(root, "build");
export const distDirectory = join(root, "dist");
export const vsixFile = join(root, `ridgeline-${process.platform}-${process.arch}.vsix`);
/** For macOS, Windows and any other platform: it has no native part of its own. */
export const neutralVsixFile = join(root, "ridgeline-universal.vsix");
export const headlessFile = join(distDirectory, "headless", `ridgeline-linux-${process.arch}.tar.gz`);

/** For downloads and results that every checkout can share. */
export const userCacheDirectory = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ridgeline");
