// npm run package
import { vsixFile } from "./project.mjs";
import { setUp } from "./setup/set-up.mjs";
import { announce, main } from "./shell.mjs";
import { buildProduct } from "./steps/product.mjs";
import { packageVsix } from "./steps/vsix.mjs";

await main(async () => {
  await setUp("build");
  await buildProduct();
  await packageVsix();
  announce(`Packaged ${vsixFile}`);
});
