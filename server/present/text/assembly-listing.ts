// A region's machine code as lines of text, each instruction with its share of the time.
import { total } from "../../metrics/arithmetic";
import { formatCount, formatValue } from "../../metrics/format";
import type { AssemblyBlock } from "../../model/results/assembly";
import type { Region, Site } from "../../model/run";
import { formatEstimatedShare } from "./sampled-text";

export interface ListingLine {
  text: string;
  /** Of an instruction: its share of the region's samples, and the source line that it was compiled from. */
  share?: number;
  site?: Site;
}

const comment = (text: string): ListingLine => ({ text: `; ${text.replace(/\s+/g, " ")}` });

const row = (share: string, runs: string, address: string, text: string): string =>
  `${share.padStart(7)}  ${runs.padStart(6)}  ${address}  ${text}`;

function blockLines({ function: name, role, instructions }: AssemblyBlock, digits: number): ListingLine[] {
  const share = formatEstimatedShare(total(instructions.map((each) => each.share)));
  return [
    { text: "" },
    comment(`${share}: ${role}, in ${name}`),
    ...instructions.map(({ address, text, file, line, share, executions }) => ({
      text: row(
        share > 0 ? `~${formatValue(share, "1")}` : "",
        executions === undefined ? "" : formatValue(executions, "count"),
        address.toString(16).padStart(digits),
        text.replace(/[\r\n]/g, " "),
      ),
      share,
      ...(file !== undefined && line !== undefined && { site: { file, line } }),
    })),
  ];
}

export function assemblyListing({ name, samples, assembly = [] }: Region): ListingLine[] {
  const addresses = assembly.flatMap(({ instructions }) => instructions.map(({ address }) => address));
  const digits = addresses.reduce((most, address) => Math.max(most, address.toString(16).length), "At".length);
  return [
    comment(samples === undefined ? name : `${name}, from ${formatCount(samples, "sample")}`),
    comment("A slow instruction's time often shows on the next one."),
    { text: "" },
    { text: `;${row("Time", "Runs", "At".padStart(digits), "Instruction").slice(1)}` },
    ...assembly.flatMap((block) => blockLines(block, digits)),
  ];
}
