// The requests behind the flame graph's panel.
import * as z from "zod";
import type { CallTree } from "../../model/results/call-tree";
import { programName, type Run } from "../../model/run";
import { flameLayout } from "../../present/flame/flame-layout";
import { callersOf, flameTree, type FlameNode } from "../../present/flame/flame-tree";
import { marksOf } from "../../present/text/headline";
import { handleRequest } from "../request-handler";
import type { Session } from "../session";
import { CurrentSites } from "../state/current-sites";

/** Each zoom and each letter of a search asks for the same tree. */
const trees = new WeakMap<CallTree, FlameNode[]>();

function nodesOf(run: Run | undefined): FlameNode[] {
  if (run?.callTree === undefined) return [];
  const nodes = trees.get(run.callTree) ?? flameTree(run.callTree, programName(run));
  trees.set(run.callTree, nodes);
  return nodes;
}

export function addFlameGraphRequests(session: Session): void {
  const { connection, results } = session;
  const node = z.object({ date: z.string(), id: z.number().int() });
  const options = z.object({
    width: z.number().min(100).max(10_000),
    focus: node.optional(),
    search: z.string().optional(),
    waiting: z.boolean().optional(),
  });

  handleRequest(connection, "ridgeline/flameGraph", options, async ({ focus, ...asked }) => {
    await results.settled();
    const run = results.shown()[0]?.run;
    if (run === undefined)
      return { title: "Flame graph", note: "Run a program with counters to see where its time goes.", boxes: [] };
    const layout = flameLayout(nodesOf(run), { ...asked, focus: focus?.date === run.date ? focus.id : undefined });
    const tooShort = "This run has too few samples. Give the program more work, so that it runs for a second or so.";
    return {
      title: [programName(run), ...marksOf(run), new Date(run.date).toLocaleString()].join(" · "),
      date: run.date,
      note: layout.boxes.length === 0 ? tooShort : undefined,
      ...layout,
    };
  });

  handleRequest(connection, "ridgeline/flameSite", node, async ({ date, id }) => {
    await Promise.all([results.settled(), session.sources.indexOpenFiles()]);
    const result = results.shown().find(({ run }) => run.date === date);
    const clicked = nodesOf(result?.run)[id];
    if (result === undefined || clicked === undefined) return null;
    const sites = new CurrentSites(session, result);
    for (const site of callersOf(clicked).flatMap((node) => [node.site, node.call])) {
      const now = site && (await sites.roughly(site));
      if (now) return now;
    }
    return null;
  });
}
