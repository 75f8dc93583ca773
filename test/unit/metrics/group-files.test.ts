import assert from "node:assert/strict";
import fc from "fast-check";
import { decodeText } from "../../../server/machine/text-file";
import { countsBehind, evaluateGroup, eventsBehind } from "../../../server/metrics/groups/evaluate";
import { groupOfEventList } from "../../../server/metrics/groups/event-list";
import { parseGroupFile } from "../../../server/metrics/groups/group-file";
import { serviceOf } from "../../../server/metrics/groups/service";
import { groupOf, scopeOf } from "../../support/samples/groups";

const sample = `SHORT Some  sums

EVENTSET
FIXC0 INSTR_RETIRED_ANY
PMC0:EDGEDETECT BUSY
lines L1D.REPLACEMENT

METRICS
Runtime (RDTSC) [s] time
CPI 2/FIXC0
Data volume [GBytes] 1.0E-09*lines*64
Bursts PMC0:EDGEDETECT

LONG
First line.

Second line.
`;

const withMetrics = (...lines: string[]) => `EVENTSET\na A\nb B\nMETRICS\n${lines.join("\n")}`;

function mistakesOf(text: string): string[] {
  return parseGroupFile(text).mistakes.map(({ line, column, text: message }) => `${line}:${column} ${message}`);
}

/** With a = 6 and b = 3. */
function check(line: string, label: string, value: number, unit = ""): void {
  const result = evaluateGroup(groupOf(withMetrics(line)), scopeOf({ A: 6, B: 3 }))[label];
  assert.deepEqual(result && { ...result, value: Number(result.value?.toPrecision(12)) }, {
    value,
    unit,
    source: "measured",
  });
}

describe("a group file", () => {
  it("passes LIKWID's counters on with their events, and keeps other variables to itself", () => {
    const group = groupOf(sample);
    assert.deepEqual(group.events, ["INSTR_RETIRED_ANY:FIXC0", "BUSY:PMC0:EDGEDETECT", "L1D.REPLACEMENT"]);
    assert.deepEqual([group.summary, group.help], ["Some sums", "First line.\n\nSecond line."]);
  });

  it("reads the same with CRLF, a byte-order mark, tabs, blank lines or comments", () => {
    const [head = "", help = ""] = sample.split(/(?=LONG)/);
    const variants = [
      sample.replaceAll("\n", "\r\n"),
      decodeText(Buffer.from(`\uFEFF${sample}`)),
      head.replaceAll(" ", "\t").replaceAll("\n", "\t\n\t") + help,
      head.replaceAll("\n", "\n\n \n") + help,
      head.replaceAll("\n", "\n# why\n") + help,
    ];
    for (const variant of variants) assert.deepEqual(groupOf(variant), groupOf(sample));
  });

  it("may use the fixed counters without listing them", () => {
    assert.deepEqual(groupOf("METRICS\nCPI FIXC1/FIXC0").events, ["cycles:FIXC1", "instructions:FIXC0"]);
  });

  it("places each mistake, and keeps the rest", () => {
    const text =
      "SHROT x\nEVENTSET\nPMC0\nPMC1 A\nPMC1 B\nMETRICS\nGood PMC1\nRate\t(PMC1+PMC7)/time\nOpen (PMC1\nOdd PMC1^2\nAlone";
    assert.deepEqual(mistakesOf(text), [
      '1:1 Expected SHORT, INCLUDE, EVENTSET, METRICS or LONG, but found "SHROT".',
      "3:1 Expected a counter or a variable, and then an event.",
      "5:1 PMC1 already stands for A:PMC1.",
      "8:12 PMC7 is not in the EVENTSET, and is no other known variable.",
      "9:11 Expected an operator or ), but the formula ends.",
      '10:9 Expected an operator, but found "^".',
      "11:1 Expected a label, and then a formula.",
    ]);
    assert.deepEqual(
      parseGroupFile(text).metrics.map(({ label }) => label),
      ["Good"],
    );
    assert.deepEqual(mistakesOf("SHORT nothing"), ["1:1 The group has no events and no metrics."]);
  });

  it("takes no code for a formula", () => {
    for (const formula of ["process.exit(1)", "constructor", "__proto__", "a;b", "(".repeat(100_000)]) {
      assert.equal(mistakesOf(withMetrics(`X ${formula}`)).length, 1, formula.slice(0, 20));
    }
  });

  it("is never a reason to throw", () => {
    const piece = fc.oneof(
      fc.constantFrom(..."\n\n ab(+-*/)[]%:", "LONG", "INCLUDE", "FIXC0", "1e", "time"),
      fc.string(),
    );
    fc.assert(fc.property(fc.array(piece), (pieces) => Array.isArray(mistakesOf(withMetrics(pieces.join(""))))));
  });

  it("has a headline without LIKWID's first lines and volumes, unless nothing else is left", () => {
    assert.deepEqual(groupOf(sample).headline, ["Bursts"]);
    assert.deepEqual(groupOf(withMetrics("CPI a", "Volume [B] b")).headline, ["Volume"]);
    assert.deepEqual(groupOf(withMetrics("CPI a")).headline, ["CPI"]);
    assert.deepEqual(groupOf(withMetrics("W a", "X a", "Y a"), groupOf(sample)).headline, ["Bursts", "W", "X"]);
  });

  it("keeps labels apart, and takes in a group only once", () => {
    const inner = groupOf(withMetrics("Power [W] a", "Power [mW] b", "A b"));
    const labels = groupOf("INCLUDE X", inner, groupOf("INCLUDE Y", inner)).metrics.map(({ label }) => label);
    assert.deepEqual(labels, ["Power", "Power (2)", "A (2)"]);
  });
});

describe("a formula", () => {
  it("binds as in arithmetic", () => {
    check("X a-b-1", "X", 2);
    check("X a/b/2", "X", 1);
    check("X 1+a*-b", "X", -17);
    check("Read / write ratio (a + b) * .5", "Read / write ratio", 4.5);
  });

  it("knows the time and the node", () => check("X time*num_sockets*num_numadomains/inverseClock", "X", 32e9));

  it("gives base units", () => {
    check("DP [MFLOP/s] 1.0E-06*a/time", "DP", 3, "FLOP/s");
    check("Rate [MBytes/s] a", "Rate", 6e6, "B/s");
    check("Size [KiB] a", "Size", 6144, "B");
    check("Clock [MHz] a", "Clock", 6e6, "Hz");
    check("Share [%] a", "Share", 0.06, "1");
    check("Intensity [FLOP/Byte] a", "Intensity", 6, "FLOP/B");
    check("Temperature [C] a", "Temperature [C]", 6);
  });

  it("is as weak as its weakest input, and keeps its marks", () => {
    const A = { value: 6, unit: "B", source: "measured", socketWide: true } as const;
    const B = { value: 3, unit: "count", source: "estimated", untrusted: true, note: "It counts half." } as const;
    const { X } = evaluateGroup(groupOf(withMetrics("X 2*a/b")), scopeOf({ A, B }));
    assert.deepEqual(X, { ...A, ...B, value: 4, unit: "" });
  });

  it("has no value where it would divide by 0, or by what is too small to resolve", () => {
    const group = groupOf(withMetrics("X a/b", "Y a/(2*b+b)", "Z 2*b/a"));
    const zero = evaluateGroup(group, scopeOf({ A: 6, B: 0 }));
    assert.deepEqual(zero.X, { value: null, source: "unavailable", reason: "It would be divided by B, which is 0." });
    const small = evaluateGroup(group, scopeOf({ A: 6, B: { value: 3, below: 30, unit: "B", source: "simulated" } }));
    assert.deepEqual([small.X?.value, small.Y?.value], [null, null]);
    assert.deepEqual(small.Z, { value: 1, below: 10, unit: "", source: "simulated" });
  });
});

describe("a key of the catalog", () => {
  const group = groupOf(withMetrics("Memory volume [GBytes] 1e-9*a", "I flops/memoryBytes", "Other b"));

  it("means the group's own metric first, and the counting engine's otherwise", () => {
    const counts = { flops: 12, memoryBytes: 24 };
    assert.equal(evaluateGroup(group, scopeOf({ A: 6 }, counts)).I?.value?.toFixed(6), "2.000000");
    const { "Memory volume": volume, I } = evaluateGroup(group, scopeOf({}, counts));
    assert.deepEqual([volume, I?.value], [{ value: 24, unit: "B", source: "counted" }, 0.5]);
  });

  it("keeps the counter's reason where the engine has no value either", () => {
    const { "Memory volume": volume } = evaluateGroup(group, scopeOf({}));
    assert.deepEqual(volume, { value: null, source: "unavailable", reason: "No A." });
  });

  it("is followed to what lies behind it", () => {
    assert.deepEqual([eventsBehind(group, "I"), eventsBehind(group, "B")], [["A"], ["B"]]);
    assert.deepEqual(countsBehind(group), ["flops"]);
  });

  it("decides who serves the group", () => {
    const service = (counters: boolean, engine: boolean) => serviceOf(group, () => counters, engine);
    assert.deepEqual(
      [service(true, true), service(true, false), service(false, true), service(false, false)],
      ["both", "counters", "counting", "nothing"],
    );
  });
});

describe("a list of events", () => {
  it("splits at the commas outside slashes", () => {
    const { events } = groupOfEventList("a, b:PMC0,cpu/event=1,umask=2/u,power/energy-pkg/,a");
    assert.deepEqual(events, ["a", "b:PMC0", "cpu/event=1,umask=2/u", "power/energy-pkg/"]);
  });

  it("has no empty entry", () => {
    for (const text of ["", "a,", ",a", "a, ,b"]) assert.throws(() => groupOfEventList(text), /empty entry/);
  });
});
