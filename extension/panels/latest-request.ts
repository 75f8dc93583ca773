/** Of questions that replace each other, only the last one's answer counts. */
export class LatestRequest {
  private turn = 0;

  /** Resolves to undefined if another question, or `drop`, came before the answer. */
  async only<Result>(answer: Promise<Result>): Promise<Result | undefined> {
    const turn = ++this.turn;
    const result = await answer;
    return turn === this.turn ? result : undefined;
  }

  drop(): void {
    this.turn++;
  }
}
