import assert from "node:assert/strict";
import { cli, compile } from "../../support/programs";

describe("300,000 regions", () => {
  it("are refused before they take up Node's heap", async () => {
    const program = compile("test/programs/regions_by_threads.c", { flags: ["-fopenmp"] });
    const env = { NODE_OPTIONS: "--max-old-space-size=96" };
    const { status, stderr } = await cli(["run", "-g", "TIME", program, "300000", "1"], { env });
    assert.match(stderr, /has 300,000 regions, and the limit is 25,000/);
    assert.equal(status, 1);
  });
});
