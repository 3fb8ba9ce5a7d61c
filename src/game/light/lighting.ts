/** Which cells some light reaches. */
export class Lighting {
  /** A cell is lit while it holds the present round's number, so nothing needs clearing. */
  private readonly rounds: Uint32Array;
  private round = 1;

  constructor(area: number) {
    this.rounds = new Uint32Array(area);
  }

  reaches(index: number): boolean {
    return this.rounds[index] === this.round;
  }

  putOut(): void {
    this.round++;
  }

  shineOn(cells: readonly number[]): void {
    for (const index of cells) this.rounds[index] = this.round;
  }
}
