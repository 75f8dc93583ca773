import { Excerpt } from "../../workspace/run/excerpt";
import { outputNotification, type OutputParams } from "../protocol";
import type { Session } from "../session";

const flushMilliseconds = 50;

export function sendOutput({ connection, client }: Session, text: string): void {
  if (client.options.outputNotification) {
    void connection.sendNotification(outputNotification, { text } satisfies OutputParams);
  } else {
    connection.console.log(text.replace(/\n$/, ""));
  }
}

/** Passes an excerpt of what a child prints on to the client, in batches: a flood would freeze the editor. */
export class RunOutput {
  private pending = "";
  private readonly excerpt = new Excerpt();
  private midLine = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (text: string) => void) {}

  write(text: string): void {
    this.pending += this.excerpt.add(text);
    this.timer ??= setTimeout(() => this.flush(), flushMilliseconds);
  }

  /** A line of our own. It ends the output of the child before it. */
  say(line: string): void {
    this.pending += this.excerpt.end();
    this.flush();
    this.pending = `${this.midLine ? "\n" : ""}${line}\n`;
    this.flush();
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.pending === "") return;
    this.send(this.pending);
    this.midLine = !this.pending.endsWith("\n");
    this.pending = "";
  }
}
