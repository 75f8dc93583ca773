import type { Span, Syntax } from "../syntax";

const [space, quote, newline] = [32, 34, 10];

/** Makes `Syntax.mask`. It works on bytes in place, which is several times as fast as joining strings. */
export class Mask {
  private readonly bytes: Buffer;

  constructor(private readonly text: string) {
    const isAscii = Buffer.byteLength(text) === text.length;
    this.bytes = Buffer.from(isAscii ? text : text.replace(/[\u0080-\uffff]/g, "_"), "latin1");
  }

  hide(start: number, end: number): void {
    for (let at = start; at < end; at++) if (this.bytes[at] !== newline) this.bytes[at] = space;
  }

  /** Hides line ends too. */
  join(start: number, end: number): void {
    for (let at = start; at < end; at++) this.bytes[at] = space;
  }

  string(start: number, end: number): void {
    this.join(start, end);
    this.bytes[start] = this.bytes[end - 1] = quote;
  }

  result(): Pick<Syntax, "mask" | "code"> {
    const mask = this.bytes.toString("latin1");
    const code = ({ start, end }: Span): string =>
      mask
        .slice(start, end)
        .replace(/" *"|[^ ]/g, (piece, at: number) => this.text.slice(start + at, start + at + piece.length));
    return { mask, code };
  }
}
