// npm run format
import { Failure, main, run } from "./shell.mjs";
import { clangFormat } from "./steps/clang.mjs";

await main(async () => {
  await run(["prettier", "--write", "--log-level", "warn", "."]);
  if (!(await clangFormat(["-i"]))) throw new Failure("clang-format-19 failed. `npm test` installs it.");
});
