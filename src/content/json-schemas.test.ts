import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { load, MOD } from '../../test/support/readers.ts';
import { jsonSchemaFiles } from './json-schemas.ts';
import { KINDS } from './kinds.ts';

const schemas = jsonSchemaFiles();
const ajv = new Ajv({ strictTypes: false, code: { optimize: false } });
const accepts = (name, file) => ajv.validate(schemas.get(`${name}.schema.json`), file);

it('accepts everything that ships', { tags: 'slow' }, async () => {
  const { written } = await load();

  expect(accepts('content', { $schema: 'x', version: '1.0', ...written }), ajv.errorsText()).toBe(true);
  for (const kind of KINDS) expect(accepts(kind, written), kind).toBe(true);
  expect(accepts('pack', { $schema: 'x', id: 'a', needs: ['core'] })).toBe(true);
});

it.each([
  [true, MOD],
  [true, { monsters: [{ id: 'a', extends: 'b', stats: { maxHealth: 3 }, traits: { shield: false } }] }],
  [true, { biomes: [{ id: 'a', terrain: { coverage: 0.2 } }] }],
  [false, { monsters: [{ displayName: 'No id' }] }],
  [false, { monsters: [{ id: 'a', stats: { maxHealth: 0 } }] }],
  [false, { monsters: [{ id: 'a', stats: { maxHelth: 3 } }] }],
  [false, { skills: [{ id: 'a', effects: [{ effect: 'shield' }] }] }],
])('says %s of %j', (expected, file) => {
  expect(accepts('content', file)).toBe(expected);
});
