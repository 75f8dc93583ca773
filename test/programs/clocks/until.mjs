// Loops by each of a script's clocks, and waits for a timer.
import { performance } from "node:perf_hooks";
import { hrtime, stdout } from "node:process";
import { setTimeout } from "node:timers/promises";

let steps = 0;
for (const milliseconds of [() => Date.now(), () => performance.now(), () => Number(hrtime.bigint() / 1_000_000n)]) {
  for (const end = milliseconds() + 10; milliseconds() < end;) steps++;
  await setTimeout(20);
}
stdout.write(`steps ${steps}\n`);
