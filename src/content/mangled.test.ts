/** @module-tag slow */
import fc from 'fast-check';
import { it } from 'vitest';
import { MANGLINGS } from '../../test/support/mangling.ts';

it.each(MANGLINGS)('never crashes on mangled $name, or loads them wrongly without a word', ({ property }) =>
  fc.assert(property, { seed: 1, numRuns: 60 }),
);
