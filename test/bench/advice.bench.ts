// Each example of advice on this machine, under its roofs: the fixed version's time beside the original's.
import { adviceTitles } from "../../server/model/results/advice";
import type { Region } from "../../server/model/run";
import { adviceCodes, optimised } from "../support/samples/layers";
import { regionNamed, runCli, valueOf } from "../support/programs";
import type { Comparison } from "./harness";

/** Of the time. The fix for saturation is to be as fast on fewer cores, so there it is of the cores' time. */
const target = 0.9;

async function compare(code: string): Promise<Comparison> {
  const { run } = await runCli(["--repeat", "5", "-C", "N", "--", optimised(`examples/advice/${code}.c`)], {
    roofs: true,
  });
  const [original, fixed] = [regionNamed(run, "original"), regionNamed(run, "fixed")];
  const byCores = code === "bandwidth-saturated";
  const coresOf = ({ verdict }: Region): number => (verdict && run.roofs?.[verdict.roofs].cpus.length) ?? NaN;
  const costOf = (region: Region): number => valueOf(region, "time") * (byCores ? coresOf(region) : 1);
  const given = original.advice?.find((advice) => advice.code === code);
  // Whether a roof is reached, or the memory saturated, depends on the machine.
  const isOptional = byCores || code === "at-roof";
  if (!given && !isOptional) throw new Error(`The original of ${code} did not get that advice.`);
  if (adviceCodes(fixed).includes(code)) throw new Error(`The fixed version of ${code} still gets that advice.`);
  return {
    name: `${code}, fixed${byCores ? ": time x cores" : ""}`,
    ours: costOf(fixed),
    peer: costOf(original),
    peerName: given ? `original, with a bound of ${given.gain.value.toFixed(2)}x` : "original, not advised here",
    unit: "s",
    ...(given && { target }),
  };
}

export default async function advice(): Promise<Comparison[]> {
  const rows: Comparison[] = [];
  for (const code of Object.keys(adviceTitles)) rows.push(await compare(code));
  return rows;
}
