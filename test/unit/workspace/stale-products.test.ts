import assert from "node:assert/strict";
import { kindByName } from "../../../server/machine/builds/file-kinds";
import { missedFiles, staleProducts } from "../../../server/machine/builds/stale-products";

const filesOf = (names: string) => names.split(" ").map((file) => ({ file, kind: kindByName(file) ?? "other" }));

describe("the products of an isolated build", () => {
  for (const [products, changed, stale] of [
    ["a.o b.o libx.a", "src/a.c", "a.o libx.a"],
    ["a.o b.o libx.a", "a.h", "a.o b.o libx.a"],
    ["a.o b.o libx.a", "included.c", "a.o b.o libx.a"],
    ["a.o a.d libx.a", "a.h", "libx.a"],
    ["a.o a.d", "config.mk", "a.o"],
    ["a.o libx.a", "input.txt", ""],
  ]) {
    it(`${products} lose ${stale || "nothing"} after a change of ${changed}`, () => {
      const removed = staleProducts(filesOf(products), filesOf(changed));
      assert.equal(removed.map(({ file }) => file).join(" "), stale);
    });
  }

  it("are missed only where the build says that it did not find them", () => {
    const files = ["/p/app", "/p/app.o", "/p/b.o", "/p/libx.a"];
    assert.deepEqual(missedFiles("make: *** No rule to make target 'b.o', needed by 'app'.", files), ["/p/b.o"]);
    assert.deepEqual(missedFiles("cc app.o b.o -lx\nld: cannot find -lx", files), ["/p/libx.a"]);
  });
});
