import assert from "node:assert/strict";
import { bestPoints, fitPowerModel } from "../../../server/analysis/power/model";
import { defaultClocks, defaultTeams } from "../../../server/analysis/power/points";
import { formatMetric } from "../../../server/metrics/format";
import { readSettings } from "../../../server/machine/settings/read";
import type { Metric } from "../../../server/model/metric";
import { known } from "../../../server/model/node/node-settings";
import type { PowerPoint } from "../../../server/model/node/power";
import { MockNode } from "../../support/samples/mock-node";
import { assertNear } from "../../support/near";

const measured = (value: number, unit: string): Metric => ({ value, unit, source: "measured" });

/** Of a loop that memory limits to the speed of 8 cores at 1 GHz. */
function sweep(
  clocks: number[],
  teams: number[],
  watts = (n: number, f: number) => 40 + n * (0.5 * f + f * f),
): PowerPoint[] {
  return clocks.flatMap((f) =>
    teams.map((cores) => {
      const time = 1 / Math.min(cores * f, 8);
      return {
        cores,
        hertz: f * 1e9,
        time: measured(time, "s"),
        performance: measured(1 / time, "1/s"),
        energy: measured(time * watts(cores, f), "J"),
        packagePower: measured(watts(cores, f), "W"),
      };
    }),
  );
}

function fit(points: PowerPoint[]) {
  const model = fitPowerModel(points);
  assert.ok("baseline" in model, JSON.stringify(model));
  return model;
}

describe("a power sweep", () => {
  it("finds the terms that made its points, and the clock of least energy", () => {
    const { baseline, linear, quadratic, bestHertz, residual } = fit(sweep([1, 1.5, 2.5], [1, 4, 10]));
    const expected = [40, 0.5e-9, 1e-18, 2e9];
    [baseline, linear, quadratic, bestHertz].forEach((term, index) =>
      assertNear(term?.value ?? NaN, expected[index], 1e-6),
    );
    assert.ok(residual < 1e-6);
    assert.equal(baseline.source, "estimated");
    assert.equal(fit(sweep([1, 1.5], [1, 4, 10])).bestHertz, undefined);
  });

  it("fits to the clock that the cores really had", () => {
    const points = sweep([1, 1.5, 2.5], [1, 4, 10]).map((point) =>
      point.hertz === 2.5e9 ? { ...point, hertz: 3e9, seenHertz: 2.5e9 } : point,
    );
    assert.ok(fit(points).residual < 1e-6);
  });

  it("has no negative term, and says by how much it then misses", () => {
    const { linear, residual } = fit(sweep([1, 2, 3], [1, 4, 8], (n, f) => 30 + n * f ** 3));
    assert.deepEqual([linear?.value, residual > 1], [0, true]);
  });

  it("has one term for each core at a single clock, and no model for too few points", () => {
    assertNear(fit(sweep([2], [1, 2, 3])).perCore?.value ?? NaN, 5, 1e-9);
    for (const points of [sweep([1, 2, 3], [4]), sweep([2], [1, 2]), []]) assert.ok("reason" in fitPowerModel(points));
  });

  it("finds the least energy where the loop saturates at the lowest clock, and passes over an unknown point", () => {
    const points = sweep([1, 2], [2, 4, 8, 10]);
    points[0].energy = { value: null, source: "unavailable", reason: "None." };
    const { cores, hertz } = points[bestPoints(points)?.energy ?? 0];
    assert.deepEqual([cores, hertz], [8, 1e9]);
    assert.equal(bestPoints(points.slice(0, 1)), undefined);
  });

  it("leaves turbo out of its clocks, and spreads its teams", async () => {
    const { policies } = await readSettings(false, new MockNode({ packages: [[0]], driver: "acpi-cpufreq" }).sysfs);
    assert.deepEqual(defaultClocks(known(policies)), [1e9, 1.796e9, 2.4e9]);
    assert.deepEqual([defaultTeams(1), defaultTeams(36)], [[1], [1, 8, 15, 22, 29, 36]]);
  });

  it("shows small energies with a prefix", () => {
    assert.deepEqual([measured(1.25e-8, "J/LUP"), measured(1500, "J")].map(formatMetric), ["12.5 nJ/LUP", "1.50 kJ"]);
  });
});
