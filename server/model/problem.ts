// Failures that the user can act on, each with its cause and its remedy.
/** Why something cannot be done, and what the user can do about it. */
export interface Obstacle {
  reason: string;
  remedy?: string;
  /** The part of a text that is at fault, where the user gave one: in characters from 0, without the end. */
  span?: { start: number; end: number };
}

export function explain({ reason, remedy = "" }: Obstacle): string {
  return `${reason} ${remedy}`.trim();
}

/** A failure that the user can act on. Front ends show it as it is; any other error is a bug of ours. */
export class Problem extends Error implements Obstacle {
  constructor(
    readonly reason: string,
    readonly remedy?: string,
    readonly span?: Obstacle["span"],
  ) {
    super(remedy === undefined ? reason : `${reason} ${remedy}`);
    this.name = "Problem";
  }

  static of({ reason, remedy, span }: Obstacle): Problem {
    return new Problem(reason, remedy, span);
  }

  /** Without what makes it an error, as JSON carries it. */
  toObstacle(): Obstacle {
    return { reason: this.reason, remedy: this.remedy, span: this.span };
  }

  /** What failed, followed by the system's own words for the cause. */
  static from(failure: string, error: unknown, remedy?: string): Problem {
    const message = error instanceof Error ? error.message : String(error);
    // Node's messages read "ENOENT: no such file or directory, open '/a/b'".
    return new Problem(`${failure}: ${/^E[A-Z]+: ([^,]+),/.exec(message)?.[1] ?? message.replace(/\.$/, "")}.`, remedy);
  }
}
