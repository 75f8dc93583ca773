import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
export const buildDirectory = join(root, "build");
export const distDirectory = join(root, "dist");
