// expand-kernels.ts ARCHITECTURE OUTPUT KERNEL_FILE...
//
// A step of the build: writes the assembly of every variant of the kernels.
import { readFileSync, writeFileSync } from "node:fs";
import { expand } from "../../server/kernels/expand";
import { kernelOf } from "../../server/kernels/kernel-file";
import { variantsOf } from "../../server/kernels/variants";

const [architecture = "", output = "", ...files] = process.argv.slice(2);
const routines = files
  .map((file) => kernelOf(file, readFileSync(file, "utf8")))
  .flatMap((kernel) => variantsOf(kernel, architecture).map((variant) => expand(kernel, variant)));
writeFileSync(output, routines.map(({ assembly }) => assembly).join("\n"));
