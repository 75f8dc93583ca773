// The requests behind the guided set-up of a project.
import path from "node:path";
import * as z from "zod";
import { configFileName } from "../../model/config";
import { proposeTargets, settingsFor } from "../../workspace/config/configure";
import type { Observer } from "../../workspace/run/observer";
import { handleRequest, fileUri } from "../request-handler";
import { RunOutput, sendOutput } from "../state/run-output";
import type { Session } from "../session";
import { folderAt } from "../state/settings-file";
import { withIdleMachine } from "../state/idle-machine";

const targetSchema = z.object({
  name: z.string(),
  build: z.string(),
  program: z.string(),
  configure: z.string().optional(),
  isolated: z.boolean().optional(),
  arguments: z.array(z.string()).optional(),
});

export function addConfigureRequests(session: Session): void {
  const { connection, settings } = session;
  handleRequest(connection, "ridgeline/proposeTargets", z.object({ uri: fileUri }), async ({ uri }, token) => {
    const folder = await folderAt(uri);
    return withIdleMachine(
      session,
      "Asking the build for its programs",
      folder,
      token,
      (machine, { signal, point }) => {
        const output = new RunOutput((text) => sendOutput(session, text));
        const observer: Observer = {
          progress(_, command) {
            point(command);
            output.say(`$ ${command}`);
          },
          buildOutput: (text) => output.write(text),
          diagnostics: (diagnostics) => void session.diagnostics.setBuild(diagnostics),
        };
        return proposeTargets(machine, folder, { observer, signal }).finally(() => session.diagnostics.publishAll());
      },
    );
  });
  handleRequest(
    connection,
    "ridgeline/adoptTargets",
    z.object({ folder: z.string(), targets: z.array(targetSchema).min(1) }),
    (params) => settings.changeFile(path.join(params.folder, configFileName), settingsFor(params.targets)),
  );
}
