const flushMilliseconds = 50;
const headLength = 1_000_000;
const tailLength = 20_000;

/**
 * Passes what a child prints on to the client in batches. A flood would fill our memory or freeze the editor,
 * so beyond the first `headLength` characters only the end is kept.
 */
export class RunOutput {
  private pending = "";
  private received = 0;
  private tail = "";
  private midLine = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (text: string) => void) {}

  write(text: string): void {
    const room = Math.max(0, headLength - this.received);
    this.received += text.length;
    this.pending += text.slice(0, room);
    this.tail = (this.tail + text.slice(room)).slice(-tailLength);
    this.timer ??= setTimeout(() => this.flush(), flushMilliseconds);
  }

  /** A line of our own. It ends the output of the child before it. */
  say(line: string): void {
    this.flush();
    const dropped = this.received - headLength - this.tail.length;
    if (dropped > 0) this.pending += `\n[${dropped} characters left out]\n`;
    this.pending += this.tail;
    this.flush();
    this.pending = `${this.midLine ? "\n" : ""}${line}\n`;
    this.flush();
    this.received = 0;
    this.tail = "";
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
