import { homedir } from "node:os";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
export const buildDirectory = join(root, "build");
export const distDirectory = join(root, "dist");
export const vsixFile = join(root, `ridgeline-${process.platform}-${process.arch}.vsix`);

/** For downloads that every checkout can share. */
export const userCacheDirectory = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "ridgeline");
