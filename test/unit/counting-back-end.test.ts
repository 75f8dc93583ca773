import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { repository } from "../support/programs";

const engine = path.join(repository, "native/counting");

const traces = {
  "a header of the back end or of its libraries": /#include [<"](counting\/x86\/|Zydis|xbyak|cpuid|\w*intrin)/,
  "a name of the back end or of its libraries": /\b(x86|Xbyak)::|\bZydis|\bZYDIS_/,
  "a register": /\b(r[abcd]x|r[sd]i|r[sbi]p|REG_R\w+|uc_mcontext)\b/,
  "assembly code": /\basm volatile|^\s*asm\(|__builtin_ia32/,
  "a test of the architecture": /__(x86_64|aarch64)__/,
};

function tracesIn(files: string[]): string[] {
  return files.flatMap((file) => {
    const lines = readFileSync(path.join(engine, file), "utf8").split("\n");
    const found = Object.entries(traces).filter(([, pattern]) => lines.some((line) => pattern.test(line)));
    return found.map(([what]) => `${file} has ${what}`);
  });
}

describe("the counting engine", () => {
  it("knows an instruction set only in the back end's folder", () => {
    const files = readdirSync(engine, { recursive: true, encoding: "utf8" }).filter((file) => /\.[ch]pp$/.test(file));
    const shared = files.filter((file) => /^(core\/|linux\/|cache\/|[^/]+$)/.test(file));
    assert.ok(shared.includes("back_end.hpp") && shared.includes("linux/signals.cpp"));
    assert.deepEqual(tracesIn(shared), []);
    assert.notDeepEqual(tracesIn(["x86/signal_frame.cpp"]), []);
  });
});
