// The requests behind the benchmark view.
import { z } from "zod";
import { benchTables, benchTitle } from "../charts/bench-tables";
import { sweepSvg } from "../charts/sweep-svg";
import { localMachine } from "../machine/local";
import { sweepKinds } from "../model/sweep";
import { runBench } from "../workspace/bench";
import { BenchRunner } from "../workspace/bench-runner";
import { listKernels } from "../workspace/kernel-library";
import { runSweep } from "../workspace/sweep";
import { answer, fileUri } from "./answers";
import type { Session } from "./session";
import { folderOf, takeTurn } from "./turns";

const benchSchema = z.object({
  uri: fileUri.optional(),
  kernel: z.string(),
  workgroups: z.array(z.string()),
  sweep: z.enum(sweepKinds).optional(),
  width: z.number().min(200).max(10_000),
});

export function addBenchRequests(session: Session): void {
  const machine = localMachine();

  answer(session.connection, "ridgeline/kernels", benchSchema.pick({ uri: true }), async ({ uri }) =>
    listKernels(await folderOf(session, uri), (await BenchRunner.open(machine)).node),
  );

  answer(session.connection, "ridgeline/bench", benchSchema, ({ uri, sweep: kind, width, ...asked }, token) =>
    takeTurn(session, "Benchmark", token, async (observer) => {
      const request = { ...asked, root: await folderOf(session, uri) };
      if (kind === undefined) {
        const result = await runBench(machine, request, observer);
        return { title: benchTitle(result), tables: benchTables(result), notes: result.notes };
      }
      const sweep = await runSweep(machine, { ...request, kind }, observer);
      const height = sweep.kind === "numa" ? Math.min(500, 70 + 48 * Math.sqrt(sweep.cells.length)) : 340;
      const svg = (standalone: boolean) => sweepSvg(sweep, { width, height, standalone });
      return { title: sweep.title, tables: [], chart: { svg: svg(false), file: svg(true) }, notes: sweep.notes };
    }),
  );
}
