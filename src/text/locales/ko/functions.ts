import { type FluentFunction, FluentNone, FluentNumber, type FluentValue } from '@fluent/bundle';
import { particleAfter } from './particles.ts';

function shown(value: FluentValue | undefined): string {
  if (value instanceof FluentNone) return `{${value.valueOf()}}`;
  if (value instanceof FluentNumber) return new Intl.NumberFormat('ko', value.opts).format(value.value);
  return String(value?.valueOf() ?? '');
}

export const functions: Record<string, FluentFunction> = {
  /** A word with its particle: `{ JOSA($name, "이/가") }`. */
  JOSA: ([word, pair]) => shown(word) + particleAfter(shown(word), shown(pair)),

  /** The particle alone, for when a quote comes between: `“{ $name }”{ PARTICLE($name, "을/를") }`. */
  PARTICLE: ([word, pair]) => particleAfter(shown(word), shown(pair)),
};
