// Sends commands to ridgeline-settings and reads its replies. native/programs/settings/main.cpp describes the protocol.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { constants } from "node:fs";
import { access } from "node:fs/promises";
import { createInterface } from "node:readline";
import { tolerateExpected, tolerateMissing } from "../../log/tolerated-errors";
import { Problem } from "../../model/problem";
import { executable } from "../launcher";
import { logCommandLine } from "../logged-commands";

/** sudo is only tried if this user may execute it, since sudo reports those whom it turns away. */
const installedHelper = "/usr/local/sbin/ridgeline-settings";

const grant =
  "Run as root, or ask an administrator to grant ridgeline-settings through sudo (docs/guides/privileges.md).";
const remedies: Partial<Record<string, string>> = {
  absent: "It needs bare metal with an Intel Core or Xeon that docs/guides/frequency.md lists.",
  denied: grant,
  unloaded: "Ask an administrator for `modprobe msr`.",
  busy: "Wait until it has ended.",
};
const refusedToRoot =
  "A container, the kernel's lockdown under Secure Boot, or the firmware may forbid it to root too.";

export class Helper {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly answers: AsyncIterator<string, undefined>;
  private readonly ended: Promise<unknown>;
  private complaints = "";

  private constructor(
    [program = "", ...args]: string[],
    private readonly isPrivileged: boolean,
  ) {
    logCommandLine({ argv: [program, ...args] });
    // A session of its own, so that a signal to our whole process group leaves it to restore the node.
    this.child = spawn(program, args, { cwd: "/", env: { PATH: process.env.PATH }, detached: true });
    this.ended = new Promise((resolve) => this.child.once("close", resolve));
    this.child.on("error", (error) => (this.complaints += error.message));
    this.child.stdin.on("error", tolerateExpected(["EPIPE"], "Cannot write to ridgeline-settings"));
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => (this.complaints += text));
    this.answers = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  /** Without privilege it can still tell what the node lacks. */
  static async start(): Promise<Helper> {
    const isRoot = process.geteuid?.() === 0;
    const isGranted = await access(installedHelper, constants.X_OK).then(
      () => !isRoot,
      tolerateMissing(`Cannot use ${installedHelper}`),
    );
    if (isGranted) return new Helper(["sudo", "-n", installedHelper], true);
    return new Helper([await executable("ridgeline-settings")], isRoot);
  }

  /** It can no longer be asked. */
  get hasEnded(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  /** Resolves to the words of each part of the answer. */
  async ask(request: string): Promise<string[][]> {
    this.child.stdin.write(`${request}\n`);
    const { value: answer } = await this.answers.next();
    if (answer === undefined) {
      await this.ended;
      const cause = this.complaints.trim().replace(/\.$/, "") || (this.child.signalCode ?? "it gave no reason");
      throw new Problem(`ridgeline-settings did not answer: ${cause}.`, grant);
    }
    const [word = "", ...parts] = answer.split(",");
    if (word === "ok") return parts.map((part) => part.split(" "));
    const [, cause = "", sentence = answer] = /^(\w+) (.*)/.exec(answer) ?? [];
    if (cause === "denied" && this.isPrivileged) throw new Problem(sentence, refusedToRoot);
    throw new Problem(cause === "denied" ? `Only root may do that. ${sentence}` : sentence, remedies[cause]);
  }

  /** Resolves once it has undone what it was not told to keep. */
  async end(): Promise<void> {
    this.child.stdin.end();
    await this.ended;
  }
}

export async function withHelper<Result>(work: (helper: Helper) => Promise<Result>): Promise<Result> {
  const helper = await Helper.start();
  return work(helper).finally(() => helper.end());
}
