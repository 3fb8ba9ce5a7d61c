import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { FIXTURES } from './fixtures.ts';

export const SAVE_FIXTURES = readdirSync(join(FIXTURES, 'saves'));

export function saveFixture(name: string): string {
  const bytes = readFileSync(join(FIXTURES, 'saves', name));
  return (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
}
