import assert from "node:assert/strict";
import { around, LabelSpace } from "../../../server/present/svg/label-space";

/** How often the boxes of a chart's points are looked at while each point asks for a label. */
function looksFor(count: number): number {
  let looks = 0;
  const space = new LabelSpace({ x: 0, y: 0, width: 140, height: 16 });
  const points = Array.from({ length: count }, (_, index) => ({ x: 70, y: 8 + index / count / 2 }));
  for (const point of points) {
    const { x, ...rest } = around(point, 4.5);
    space.reserve({
      ...rest,
      get x() {
        looks++;
        return x;
      },
    });
  }
  assert.equal(points.filter((point) => space.placeNear(point, "region")).length, 2);
  return looks;
}

describe("the labels of a chart", () => {
  it("take no more than ten times the work for ten times the regions", () => {
    assert.ok(looksFor(1000) <= 10.5 * looksFor(100));
  });
});
