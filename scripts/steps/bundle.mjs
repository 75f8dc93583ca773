import { chmod, copyFile, cp, mkdir, rm } from "node:fs/promises";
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

/** Resolves to the files that went in. */
async function bundleWith(options) {
  const common = { absWorkingDir: root, bundle: true, sourcemap: "linked", metafile: true, logLevel: "warning" };
  const { metafile } = await build({ ...common, ...options }).catch(() => {
    throw new Failure("The TypeScript sources could not be bundled; the errors are above.");
  });
  return Object.keys(metafile.inputs);
}

function bundlePanels() {
  return bundleWith({
    entryPoints: [
      ...["topology", "timeline", "roofline", "benchmark"].flatMap((out) =>
        ["main.ts", "style.css", "page.html"].map((file) => ({ in: `extension/panels/${out}/${file}`, out })),
      ),
      { in: "node_modules/@vscode/codicons/dist/codicon.css", out: "codicon" },
    ],
    outdir: join(distDirectory, "panels"),
    loader: { ".html": "copy", ".ttf": "file" },
    target: "es2023",
    minify: true,
  });
}

/** Builds dist/ridgeline.js, dist/extension.js and dist/panels, with the groups, kernels, grammars and licences that go with them. */
export async function bundle() {
  const inputs = await bundleWith({
    entryPoints: [
      { in: "server/cli/main.ts", out: "ridgeline" },
      { in: "extension/main.ts", out: "extension" },
    ],
    outdir: distDirectory,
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
  });
  inputs.push(...(await bundlePanels()));
  await chmod(join(distDirectory, "ridgeline.js"), 0o755);

  for (const folder of ["groups", "kernels"]) {
    await rm(join(distDirectory, folder), { recursive: true, force: true });
    await cp(join(root, folder), join(distDirectory, folder), { recursive: true });
  }

  const grammars = join(distDirectory, "grammars");
  await mkdir(grammars, { recursive: true });
  for (const file of grammarFiles) await copyFile(join(root, "node_modules", file), join(grammars, basename(file)));
  await writeLicences([...inputs, ...grammarFiles.map((file) => `node_modules/${file}`)]);
}
