import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { installNeovim } from "../../scripts/setup/conda.mjs";
import { cliPath, repository, scratchFolder, testEnvironment, writeTree } from "../support/programs";

/** It prints the lenses as Neovim draws them, once they have results. */
const session = `
vim.cmd.edit("triad.c")
local function drawn()
  vim.cmd.redraw()
  local words = {}
  for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })) do
    for _, chunk in ipairs(mark[4].virt_lines and mark[4].virt_lines[1] or mark[4].virt_text or {}) do table.insert(words, chunk[1]) end
  end
  return table.concat(words)
end
assert(vim.wait(30000, function() return drawn():find("Run with counters") ~= nil end, 100), "no lens")
vim.api.nvim_win_set_cursor(0, { 10, 0 })
vim.lsp.codelens.run()
vim.wait(60000, function() return drawn():find("Run with counters.*FLOP/s") ~= nil end, 100)
io.write(drawn())
`;

describe("Neovim, set up as the manual says", () => {
  it("shows the lenses and starts a run", async function () {
    this.timeout(300_000);
    const setUp =
      /```lua\n([^]*?)```/.exec(readFileSync(path.join(repository, "docs/guides/other-editors.md"), "utf8"))?.[1] ?? "";
    const cwd = writeTree(scratchFolder(), {
      "triad.c": readFileSync(path.join(repository, "examples/triad.c"), "utf8"),
      "ridgeline.json": '{ "arguments": ["100000", "10"], "roofs": "off" }',
      "test.lua": setUp.replace('"ridgeline", "serve"', `${JSON.stringify(cliPath)}, "serve"`) + session,
    });
    const printed = execFileSync(await installNeovim(), ["--clean", "--headless", "-l", "test.lua"], {
      cwd,
      env: testEnvironment(),
      encoding: "utf8",
    });
    assert.match(printed, /Run with counters.*[\d.]+ .s · [\d.]+ .FLOP\/s/);
  });
});
