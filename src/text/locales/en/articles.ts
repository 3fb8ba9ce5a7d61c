import type { FluentFunction } from '@fluent/bundle';

/** `WITHIN($name)` is a name inside a sentence, where "The Dynamo" loses its capital. */
export const functions: Record<string, FluentFunction> = {
  WITHIN: ([name]) => (typeof name === 'string' ? name.replace(/^The /, 'the ') : (name ?? '')),
};
