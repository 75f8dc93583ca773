// The requests behind the roofline panel.
import path from "node:path";
import { z } from "zod";
import { bareRoofline, rooflinesOf, type Roofline } from "../charts/roofline-data";
import { rooflineFile, rooflineSvg } from "../charts/roofline-svg";
import { localMachine } from "../machine/local";
import { headline } from "../metrics/headline";
import { describeRoofs } from "../metrics/verdict-text";
import { Problem } from "../model/problem";
import type { Run } from "../model/run";
import { readRoofs } from "../workspace/roof-cache";
import { chooseTeam, roofsFor, withVerdicts } from "../workspace/roofs";
import { runsBefore, storedRuns } from "../workspace/stored-runs";
import { answer, fileUri } from "./answers";
import { refreshLenses } from "./lenses";
import type { RooflineView } from "./protocol";
import type { Session } from "./session";
import { refreshPanels } from "./settings-file";
import { folderOf, takeTurn } from "./turns";

const trailLength = 8;
const place = { uri: fileUri.optional() };

async function localNode() {
  const machine = localMachine();
  return { machine, topology: await machine.topology() };
}

/** The newest run of this session, or else of the folder. Without one that has verdicts, the roofs alone. */
async function subjectOf(session: Session, uri: string | undefined): Promise<{ run?: Run; rooflines: Roofline[] }> {
  const newest = session.results.all()[0];
  const folder = await folderOf(session, newest?.uri ?? uri);
  const run = newest?.run ?? (await storedRuns(folder).next()).value;
  const rooflines = run ? rooflinesOf(run, { earlier: await runsBefore(run, folder, trailLength) }) : [];
  if (rooflines.length > 0) return { run, rooflines };
  const node = await localNode();
  const roofs = await readRoofs(node.topology, await chooseTeam(node, folder, {}));
  return { run, rooflines: roofs ? [bareRoofline(roofs)] : [] };
}

function whyEmpty(run: Run | undefined): string | undefined {
  if (run === undefined) return "Run a program with counters to see its regions here.";
  if (run.roofs) return undefined;
  if (run.counting === "pending") return "The run's FLOPs and bytes are being counted.";
  return "The last run has no verdicts. They need its FLOPs, its memory traffic and the roofs of its own node.";
}

function regionRows({ regions, groups, directory }: Run): RooflineView["regions"] {
  return regions.map((region) => {
    const [site] = region.sites;
    return {
      name: region.name,
      summary: headline(region, groups).join(" · "),
      site: site && { ...site, file: path.resolve(directory, site.file) },
    };
  });
}

export function addRooflineRequests(session: Session): void {
  const { connection, results } = session;
  const size = z.number().min(200).max(10_000);

  answer(
    connection,
    "ridgeline/roofline",
    z.object({ ...place, width: size, height: size }),
    async ({ uri, ...canvas }) => {
      const { run, rooflines } = await subjectOf(session, uri);
      return {
        title: run ? `${path.basename(run.command[0] ?? "")} · ${new Date(run.date).toLocaleString()}` : "This machine",
        note: whyEmpty(run),
        charts: rooflines.map((data) => ({
          svg: rooflineSvg(data, canvas),
          caption: `${data.roofs.cpuName}. ${describeRoofs(data.roofs)}`,
        })),
        regions: run?.roofs ? regionRows(run) : [],
      };
    },
  );

  answer(connection, "ridgeline/rooflineFile", z.object(place), async ({ uri }) => {
    const { rooflines } = await subjectOf(session, uri);
    if (rooflines.length === 0) throw new Problem("There is no roofline yet.", "Run a program, or measure the roofs.");
    return rooflineFile(rooflines);
  });

  answer(connection, "ridgeline/measureRoofs", z.object(place), ({ uri }, token) =>
    takeTurn(session, "Measuring the roofs", token, async (observer) => {
      const node = await localNode();
      const newest = results.all()[0];
      const notice = (text: string) => connection.window.showWarningMessage(text);
      const run = newest && (await withVerdicts(node, newest.run, "measure", { ...observer, notice }));
      if (newest && run?.roofs) results.add({ ...newest, run });
      else
        await roofsFor(node, await chooseTeam(node, await folderOf(session, uri), {}), true, { ...observer, notice });
      refreshLenses(session);
      refreshPanels(session);
      return null;
    }),
  );
}
