import { FormatError } from './format-error.ts';
import { withCommas } from './limits.ts';

// Every host has this, but the language itself does not.
declare function setTimeout(callback: () => void, milliseconds: number): unknown;

/** Some ten milliseconds of work. */
const VALUES_BETWEEN_PAUSES = 8000;
const CHARACTERS_A_VALUE = 64;

/** Counts the values that a long job handles, to let a page draw now and then, and to stop a job without end. */
export class WorkBudget {
  private readonly most: number;
  private readonly subject: string;
  private spent = 0;
  private pausedAt = 0;

  constructor(most: number, subject: string) {
    this.most = most;
    this.subject = subject;
  }

  get isExhausted(): boolean {
    return this.spent > this.most;
  }

  get needsPause(): boolean {
    return this.spent - this.pausedAt >= VALUES_BETWEEN_PAUSES;
  }

  spend(values = 1): void {
    this.spent += values;
    if (!this.isExhausted) return;

    throw new FormatError(`${this.subject} holds more than the limit of ${withCommas(this.most)} values.`);
  }

  /** Long text counts as many values, since thousands of entries or cells can share it. */
  spendOn(value: unknown): void {
    this.spend(typeof value === 'string' ? 1 + Math.floor(value.length / CHARACTERS_A_VALUE) : 1);
  }

  async pause(): Promise<void> {
    this.pausedAt = this.spent;
    await new Promise<void>((resolve) => setTimeout(resolve, 0));
  }
}
