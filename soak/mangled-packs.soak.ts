import fc from 'fast-check';
import { it } from 'vitest';
import { MANGLINGS } from '../test/support/mangling.ts';

it.each(MANGLINGS)('survives 500 mangled copies of $name', ({ property }) =>
  fc.assert(property, { seed: 2, numRuns: 500 }),
);
