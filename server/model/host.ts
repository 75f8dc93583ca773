// Another machine on which a project is built and measured.
import * as z from "zod";
import { durationPattern } from "./duration";
import { text, word } from "./command-strings";

/** The name that stands for the machine on which Ridgeline itself runs. */
export const localHost = "local";

const slurmSchema = z
  .strictObject({
    partition: text.describe("The partition of a new allocation."),
    account: text.describe("The account to which the allocation is charged."),
    time: text.describe("The time limit of the allocation, in Slurm's notation, such as 30 or 2:00:00."),
    nodes: z.int().min(1).describe("The number of nodes. The default is 1; only MPI jobs use more."),
    cpus: z
      .int()
      .min(1)
      .describe("The number of CPUs on each node. The default is whole nodes that no other job shares."),
    options: z.array(word).describe("Further options of salloc, such as --constraint=icx."),
    idle: z
      .string()
      .regex(durationPattern, "A length of time is a number and a unit, such as 10min")
      .describe("How long the allocation may be unused before it is released. The default is 10min."),
    job: z
      .union([z.int().min(1), text])
      .describe("The id or the name of a running job of yours, which is used in place of a new allocation."),
  })
  .partial()
  .refine(
    ({ job, ...others }) => job === undefined || Object.keys(others).length === 0,
    'An existing "job" has its partition, time and nodes already, so leave the other keys out',
  );

const hostKeys = z
  .strictObject({
    ssh: text.describe("A destination of your ssh client: user@name, or a Host of ~/.ssh/config."),
    sshOptions: z.array(word).describe('Further arguments of ssh, such as ["-J", "gateway"].'),
    launcher: z
      .array(text)
      .min(1)
      .describe(
        "A command to use in place of ssh, such as podman exec -i. It must run its further arguments on the host, and pass its standard input on.",
      ),
    slurm: slurmSchema.describe(
      "Measures inside a Slurm job. The job is requested on the machine that ssh or launcher reaches, or without those on this machine.",
    ),
    socket: text.describe("The Unix socket of a running `ridgeline serve`, in place of ssh, launcher and slurm."),
    port: z
      .int()
      .min(1)
      .max(65535)
      .describe("The port of a running `ridgeline serve` on the loopback interface, in place of socket."),
    tokenFile: text.describe("The file on this machine that holds the token for that port."),
    setup: z.array(text).describe("Shell lines that prepare builds and runs, such as module load gcc."),
    buildOn: z
      .enum(["node", "login"])
      .describe("With Slurm, where the build runs. The default is the node that is measured."),
    folder: text.describe(
      "The path of the folder of ridgeline.json on the host. It may begin with ~/. The default is the same path as on this machine.",
    ),
    copy: z.boolean().describe("Whether rsync copies the project into the host's folder before each build."),
    exclude: z.array(text).describe("Patterns that rsync leaves out, besides those of .gitignore."),
    ridgeline: text.describe(
      "The ridgeline command on the host. Without this key, Ridgeline installs its own version there.",
    ),
  })
  .partial();

export type HostSettings = z.infer<typeof hostKeys>;
export type SlurmSettings = z.infer<typeof slurmSchema>;

function contradictionIn(host: HostSettings): string | undefined {
  const given = (...keys: (keyof HostSettings)[]) => keys.filter((key) => host[key] !== undefined);
  const [way, other] = given("ssh", "launcher", "socket", "port");
  if (other !== undefined) return `"${String(way)}" and "${other}" are two ways to a host, so leave one out`;
  if (way === undefined && host.slurm === undefined)
    return 'A host needs "ssh", "launcher", "slurm", "socket" or "port"';
  const [needsShell] = way === "socket" || way === "port" ? given("slurm", "setup", "copy", "ridgeline") : [];
  if (needsShell !== undefined) return `"${needsShell}" does not apply to a server that runs already`;
  if ((way === "socket" || way === "port") && host.folder?.startsWith("~"))
    return 'For a server that runs already, give "folder" in full, as `pwd -P` prints it there';
  if (way === "port" && host.tokenFile === undefined) return '"port" needs "tokenFile"';
  if (host.copy && host.folder === undefined) return '"copy" needs "folder": where the project is copied to';
  if (host.copy && way === undefined) return '"copy" needs "ssh" or "launcher"';
  return undefined;
}

export const hostSchema = hostKeys.superRefine((host, context) => {
  const message = contradictionIn(host);
  if (message !== undefined) context.addIssue({ code: "custom", message });
});

export const hostActivities = {
  connecting: "connecting",
  installing: "installing Ridgeline",
  queued: "waiting in queue",
  copying: "copying the sources",
  connected: "connected",
  disconnected: "not connected",
} as const;

export interface HostState {
  host: string;
  activity: keyof typeof hostActivities;
  /** Such as the job and the node, or why the connection ended. */
  detail?: string;
}

export function describeHostState({ host, activity, detail }: HostState): string {
  return `${host}: ${hostActivities[activity]}${detail === undefined ? "" : ` (${detail})`}`;
}
