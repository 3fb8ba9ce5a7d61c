import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FIELD_REFERENCE, fieldReference } from './field-reference.ts';

it('keeps docs/fields.md current', () => {
  const onDisk = readFileSync(FIELD_REFERENCE, 'utf8').replaceAll('\r\n', '\n');
  expect(onDisk, 'A schema has changed. Run `npm run docs:fields`, and commit docs/fields.md.').toBe(
    fieldReference(),
  );
});
