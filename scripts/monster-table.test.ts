import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { shipped } from '../test/support/content.ts';
import { monsterTable } from './monster-table.ts';

it('docs/monsters.md tells the rules that the packs do', () => {
  expect(readFileSync('docs/monsters.md', 'utf8')).toContain(monsterTable(shipped));
});
