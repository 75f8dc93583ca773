import { chmod, copyFile, mkdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { distDirectory, root } from "../project.mjs";
import { Failure } from "../shell.mjs";
import { writeLicences } from "./licences.mjs";

const grammarFiles = [
  "web-tree-sitter/web-tree-sitter.wasm",
  "tree-sitter-c/tree-sitter-c.wasm",
  "tree-sitter-cpp/tree-sitter-cpp.wasm",
];

/** Builds dist/ridgeline.js and dist/extension.js, with the grammars and licences that go with them. */
export async function bundle() {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [
      { in: "server/cli/main.ts", out: "ridgeline" },
      { in: "extension/main.ts", out: "extension" },
    ],
    outdir: distDirectory,
    bundle: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    external: ["vscode"],
    // The UMD builds that some packages name as `main` hide their imports from a bundler.
    mainFields: ["module", "main"],
    // CommonJS has no import.meta, and web-tree-sitter reads its url.
    define: { "import.meta.url": "importMetaUrl", "import.meta.dirname": "__dirname" },
    banner: {
      js: `#!/usr/bin/env node\n"use strict";\nconst importMetaUrl = require("node:url").pathToFileURL(__filename).href;`,
    },
    sourcemap: "linked",
    metafile: true,
    logLevel: "warning",
  }).catch(() => {
    throw new Failure("The TypeScript sources could not be bundled; the errors are above.");
  });
  await chmod(join(distDirectory, "ridgeline.js"), 0o755);

  const grammars = join(distDirectory, "grammars");
  await mkdir(grammars, { recursive: true });
  for (const file of grammarFiles) await copyFile(join(root, "node_modules", file), join(grammars, basename(file)));
  await writeLicences([...Object.keys(metafile.inputs), ...grammarFiles.map((file) => `node_modules/${file}`)]);
}
