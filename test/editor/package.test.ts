import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { vsixFile } from "../../scripts/project.mjs";
import { scratchFolder } from "../support/programs";

describe("the .vsix", () => {
  let extension: string;
  before(() => {
    const folder = scratchFolder();
    execFileSync("unzip", ["-q", vsixFile, "-d", folder]);
    extension = join(folder, "extension");
  });

  it("holds a command that runs as it is, with its own native files", () => {
    const output = execFileSync(join(extension, "dist/ridgeline.js"), ["flags"], { encoding: "utf8" });
    assert.ok(output.includes(join(extension, "dist/native/include")), output);
  });

  it("holds the licences of what it bundles, and no sources", () => {
    const licences = readFileSync(join(extension, "dist/THIRD-PARTY-LICENSES.txt"), "utf8");
    for (const name of ["zod", "vscode-languageclient", "commander", "@vscode/codicons", "lit-html"])
      assert.ok(licences.includes(`${name} `), name);
    for (const folder of ["server", "node_modules", "build"]) assert.ok(!existsSync(join(extension, folder)), folder);
  });
});
