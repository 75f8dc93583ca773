// npm start
import { relative } from "node:path";
import { root, vsixFile } from "./project.mjs";
import { setUp } from "./setup/set-up.mjs";
import { announce, main, run } from "./shell.mjs";
import { packHeadlessIfPortable } from "./steps/headless.mjs";
import { buildProduct } from "./steps/product.mjs";
import { packageVsix } from "./steps/vsix.mjs";

const example = ["cc -O3 -march=native -g examples/cg.c -o build/cg -lm", "dist/ridgeline.js run -- build/cg"];

await main(async () => {
  await setUp("build", "conda");
  await buildProduct();

  announce("Profiling an example");
  for (const line of example) {
    console.log(`$ ${line}`);
    await run(["sh", "-c", line]);
  }

  announce("Packaging the VS Code extension");
  await packHeadlessIfPortable();
  await packageVsix();
  console.log(`Install it:          code --install-extension ${relative(root, vsixFile)}`);
  console.log("Or try the examples: npm run editor");
});
