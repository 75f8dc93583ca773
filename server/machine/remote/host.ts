// A host that the settings name. It is connected when it is first needed, and again after its connection has ended.
import { log } from "../../log/log";
import { logPhase } from "../../log/phases";
import { reportedElsewhere, tolerate } from "../../log/tolerated-errors";
import { describeHostState, type HostState } from "../../model/host";
import { Problem } from "../../model/problem";
import type { Machine } from "../machine";
import { copyProject } from "./copy";
import { Link } from "./link";
import { type ConnectRequest, openShell } from "./shell-channel";
import { openSocket } from "./socket-channel";
import { forwardingMachine, invoke, type Method } from "./wire";

const buildMethods: Method[] = ["exec", "fortranModules"];
const mostAnswers = 1000;
const nudgeMilliseconds = 1000;

/** A node's server ends when it has had no work for long. It is kept awake while its job waits for work elsewhere. */
function keepingAwake<Result>(node: Link, elsewhere: Promise<Result>): Promise<Result> {
  const nudges = setInterval(
    () => void node.machine.exists([]).catch(tolerate("Cannot keep the node's server awake")),
    nudgeMilliseconds,
  );
  return elsewhere.finally(() => clearInterval(nudges));
}

interface Links {
  node: Link;
  /** Where builds run, if not on the node. */
  login?: Link;
}

export class Host {
  state: HostState;
  /**
   * For views of the host. It repeats its answers after the connection has ended, so that a panel that redraws itself
   * does not ask Slurm for another job.
   */
  readonly described = forwardingMachine((method, args) => this.recall(method, args));
  private readonly answers = new Map<string, unknown>();
  private readonly connectRequest: ConnectRequest;
  private attempt?: { links: Promise<Links>; controller: AbortController };
  private place: string | undefined;

  constructor(
    connectRequest: Omit<ConnectRequest, "report">,
    private readonly onChange: (state: HostState) => void,
  ) {
    this.connectRequest = { ...connectRequest, report: (activity, detail) => this.report(activity, detail) };
    this.state = { host: connectRequest.name, activity: "disconnected" };
  }

  /** For one piece of work. The machine stays with its connection: a run does not go on in another job. */
  async open(signal?: AbortSignal): Promise<Machine> {
    const cancel = () => void this.close();
    signal?.addEventListener("abort", cancel);
    const { node, login } = await this.connect().finally(() => signal?.removeEventListener("abort", cancel));
    if (this.connectRequest.settings.copy) {
      this.report("copying");
      const copy = () => copyProject(this.connectRequest, node.channel.folders[0], signal);
      await keepingAwake(node, logPhase(`Copying the project to ${this.connectRequest.name}`, copy)).finally(() => {
        if (node.isOpen) this.report("connected", this.place);
      });
    }
    return forwardingMachine((method, args) =>
      login && buildMethods.includes(method)
        ? keepingAwake(node, invoke(login.machine, method, args))
        : invoke(node.machine, method, args),
    );
  }

  /** Ends a wait in the queue, or the connection with all that runs there. */
  async close(): Promise<void> {
    const { attempt } = this;
    this.attempt = undefined;
    attempt?.controller.abort();
    const links = await attempt?.links.catch(reportedElsewhere);
    await Promise.all([links?.node.channel.close(), links?.login?.channel.close()]);
  }

  private connect(): Promise<Links> {
    if (this.attempt) return this.attempt.links;
    const controller = new AbortController();
    const end = (reason: string): void => {
      const wasAskedFor = controller.signal.aborted;
      if (!wasAskedFor) void this.close();
      if (this.attempt === undefined) this.report("disconnected", wasAskedFor ? undefined : reason);
    };
    const links = logPhase(`Connecting to ${this.connectRequest.name}`, () => this.reach(controller.signal)).catch(
      (error: unknown) => {
        const wait = this.state.activity === "queued" ? `wait for ${this.state.detail ?? ""} on` : "connection to";
        const problem = controller.signal.aborted
          ? new Problem(`The ${wait} ${this.connectRequest.name} was cancelled.`)
          : error;
        end(problem instanceof Problem ? problem.reason : String(problem));
        throw problem;
      },
    );
    links
      .then(({ node, login = node }) => Promise.race([node.channel.ended, login.channel.ended]))
      .then(({ reason }) => end(reason))
      .catch(reportedElsewhere);
    this.attempt = { links, controller };
    return links;
  }

  private async reach(signal: AbortSignal): Promise<Links> {
    const { name, settings, root } = this.connectRequest;
    this.report("connecting");
    const link = async (connectRequest: ConnectRequest): Promise<Link> => {
      const isRunning = settings.socket !== undefined || settings.port !== undefined;
      const channel = await (isRunning ? openSocket(name, settings, root) : openShell(connectRequest, signal));
      this.place = channel.place;
      return Link.open(name, channel, root, signal);
    };
    const buildsOnLogin = settings.slurm !== undefined && settings.buildOn === "login";
    const login = buildsOnLogin
      ? await link({ ...this.connectRequest, settings: { ...settings, slurm: undefined } })
      : undefined;
    const node = await link(this.connectRequest).catch(async (error: unknown) => {
      await login?.channel.close();
      throw error;
    });
    this.answers.clear();
    this.report("connected", this.place);
    return { node, login };
  }

  private async recall(method: Method, args: unknown[]): Promise<unknown> {
    const key = JSON.stringify([method, args]);
    if (this.state.activity === "disconnected" && this.answers.has(key)) return this.answers.get(key);
    const answer = await invoke((await this.connect()).node.machine, method, args);
    if (this.answers.size < mostAnswers) this.answers.set(key, answer);
    return answer;
  }

  private report(activity: HostState["activity"], detail?: string): void {
    this.state = { host: this.connectRequest.name, activity, detail };
    // The phases tell of the others.
    if (activity !== "connecting" && activity !== "copying") log.info(`Host ${describeHostState(this.state)}`);
    this.onChange(this.state);
  }
}
