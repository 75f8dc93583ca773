const headLength = 1_000_000;
const tailLength = 20_000;

/** The start and the end of what a program prints. All of a flood would fill the memory or the disk. */
export class Excerpt {
  private received = 0;
  private tail = "";

  /** Returns the part of `text` that belongs to the start. */
  add(text: string): string {
    const room = Math.max(0, headLength - this.received);
    this.received += text.length;
    this.tail = (this.tail + text.slice(room)).slice(-tailLength);
    return text.slice(0, room);
  }

  /** Returns what follows the start, and begins anew. */
  end(): string {
    const dropped = this.received - headLength - this.tail.length;
    const rest = (dropped > 0 ? `\n[${dropped} characters left out]\n` : "") + this.tail;
    this.received = 0;
    this.tail = "";
    return rest;
  }
}
