import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { digest } from './hash.ts';

/** Any text. The number 12345 is the text "12345". */
export type Seed = string | number;

/** A random stream at rest, as plain data that a save can hold. */
export type RandomState = number[];

const WORD_VALUES = 0x1_0000_0000;

export function normaliseSeed(seed: Seed): string {
  return String(seed).trim().normalize('NFC');
}

/** The seed is hashed whole, because the generator gives near first draws for near seeds. */
export function randomState(seed: Seed, stream: string): RandomState {
  return digest(`${stream}\n${normaliseSeed(seed)}`);
}

export class Random {
  private readonly nextWord: () => number;

  private constructor(nextWord: () => number) {
    this.nextWord = nextWord;
  }

  /** A named stream of a seed, for work that is finished in one go. */
  static stream(seed: Seed, stream: string): Random {
    const generator = xoroshiro128plusFromState(randomState(seed, stream));
    return new Random(() => generator.next());
  }

  /** Draws from `state` and writes back to it, so that the state's owner can be saved at any moment. */
  static over(state: RandomState): Random {
    return new Random(() => {
      const generator = xoroshiro128plusFromState(state);
      const word = generator.next();
      state.splice(0, state.length, ...generator.getState());
      return word;
    });
  }

  /** From 0 up to, but never reaching, 1. */
  fraction(): number {
    return (this.nextWord() >>> 0) / WORD_VALUES;
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor(this.fraction() * count);
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(options: readonly T[]): T | undefined {
    return options[this.below(options.length)];
  }

  pickWeighted<T extends { weight: number }>(options: readonly T[]): T | undefined {
    let remaining = this.fraction() * options.reduce((sum, option) => sum + option.weight, 0);
    return options.find((option) => {
      remaining -= option.weight;
      return remaining < 0;
    });
  }

  shuffled<T>(options: readonly T[]): T[] {
    const order = [...options];
    for (let last = order.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [order[last], order[other]] = [order[other] as T, order[last] as T];
    }
    return order;
  }
}
