// The requests behind the benchmark view.
import * as z from "zod";
import { benchTables, benchTitle } from "../../present/tables/bench-tables";
import { sweepSvg } from "../../present/svg/sweep-svg";
import { sweepKinds } from "../../model/node/sweep";
import { runBench } from "../../workspace/bench/bench";
import { BenchRunner } from "../../workspace/bench/bench-runner";
import { listKernels } from "../../workspace/bench/kernel-library";
import { runSweep } from "../../workspace/bench/sweep";
import { handleRequest, fileUri } from "../request-handler";
import type { Session } from "../session";
import { folderOf, withIdleMachine } from "../state/idle-machine";

const benchSchema = z.object({
  uri: fileUri.optional(),
  kernel: z.string(),
  workgroups: z.array(z.string()),
  sweep: z.enum(sweepKinds).optional(),
  width: z.number().min(200).max(10_000),
});

export function addBenchRequests(session: Session): void {
  handleRequest(session.connection, "ridgeline/kernels", benchSchema.pick({ uri: true }), async ({ uri }) => {
    const root = await folderOf(session, uri);
    return listKernels(root, (await BenchRunner.open(await session.hosts.describedFor(root))).node);
  });

  handleRequest(
    session.connection,
    "ridgeline/bench",
    benchSchema,
    async ({ uri, sweep: kind, width, ...asked }, token) => {
      const request = { ...asked, root: await folderOf(session, uri) };
      return withIdleMachine(session, "Benchmark", request.root, token, async (machine, observer) => {
        if (kind === undefined) {
          const result = await runBench(machine, request, observer);
          return { title: benchTitle(result), tables: benchTables(result), notes: result.notes };
        }
        const sweep = await runSweep(machine, { ...request, kind }, observer);
        const height = sweep.kind === "numa" ? Math.min(500, 70 + 48 * Math.sqrt(sweep.cells.length)) : 340;
        const svg = (standalone: boolean) => sweepSvg(sweep, { width, height, standalone });
        return { title: sweep.title, tables: [], chart: { svg: svg(false), file: svg(true) }, notes: sweep.notes };
      });
    },
  );
}
