import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { build } from 'vite';
import base from '../../src/content/compat/base.json' with { type: 'json' };
import { cataloguesOf } from '../../src/content/content.ts';
import { KINDS } from '../../src/content/kinds.ts';
import { SCHEMAS } from '../../src/content/schemas/index.ts';
import { firstBadTickOf } from '../../src/records/replays/rerun.ts';
import { seedCatalogueOf } from './seed-catalogue.ts';

export const SEEDS_FILE = new URL('../fixtures/golden/seeds.txt', import.meta.url);
export const REPLAYS_FILE = new URL('../fixtures/golden/replays.json.gz', import.meta.url);

export const ADVICE = `The same seeds and commands no longer give the same runs.
If that is meant, raise RULES_VERSION in src/game/version.ts and run "npm run golden".`;

/** The schemas fill in any field that has been added since the entries were stored, and the base any kind. */
export function parsed(entries) {
  const listOf = (kind) =>
    (entries[kind] ?? base.entries[kind] ?? []).map((entry) => SCHEMAS[kind].safeParse(entry).data ?? entry);
  return Object.fromEntries(KINDS.map((kind) => [kind, listOf(kind)]));
}

/** The golden replays carry their own copy of the packs, so only a change to the rules can change them. */
export function readGolden() {
  const { rulesVersion, entries, scripts } = JSON.parse(gunzipSync(readFileSync(REPLAYS_FILE)).toString());
  const seeds = readFileSync(SEEDS_FILE, 'utf8').replaceAll('\r\n', '\n');

  return { rulesVersion, entries: parsed(entries), scripts, seeds };
}

/** What the present rules make differently, in words. */
export function changesIn({ entries, scripts, seeds }) {
  const content = cataloguesOf(entries);
  const replays = scripts.flatMap((script) => {
    const tick = firstBadTickOf(content, script);
    return tick === null ? [] : `The replay of ${script.start.dungeon} differs by tick ${tick}.`;
  });

  try {
    const [before, now] = [seeds, seedCatalogueOf(content)].map((text) => text.split('\n'));
    const line = before.findIndex((text, index) => text !== now[index]);
    return line < 0 ? replays : [...replays, `Line ${line + 1} of seeds.txt would now read: ${now[line]}`];
  } catch (error) {
    return [...replays, `The seed catalogue cannot be made from the stored packs: ${error.message}`];
  }
}

export function recordedHashes({ checkpoints, end }) {
  return [...checkpoints, end].map(({ hash }) => hash);
}

/** A script of plain JavaScript, whose value is `hashesOf(entries, scripts)` as JSON. */
export async function programFor(entries, scripts) {
  const entry = fileURLToPath(new URL('engine.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, target: 'es2023', lib: { entry, name: 'engine', formats: ['iife'] } },
  });

  const given = JSON.stringify(JSON.stringify([entries, scripts]));
  return `${output[0].code}\n;JSON.stringify(engine.hashesOf(...JSON.parse(${given})))`;
}
