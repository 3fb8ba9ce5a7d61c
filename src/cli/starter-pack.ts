import { FORMAT_VERSION } from '../content/format-version.ts';
import { jsonSchemaFiles } from '../content/json-schemas.ts';
import type { LazyFiles } from '../content/publishing/site-files.ts';
import { encodeJson } from '../formats/write-text.ts';

const SCHEMAS_FOLDER = 'schemas';

/** The core pack's art, which a new pack borrows until it has its own. */
const BORROWED = { sprite: 'goblin', tileset: 'OldCrypt' };

export const STARTER_DUNGEON = 'first_cellar';
const STARTER_MONSTER = 'cellar_lurker';

/** One dungeon and one monster, with the schemas that let an editor complete and check them. */
export function starterPack(id: string): LazyFiles {
  const name = id.replace(/[-_]+/g, ' ').replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
  const dungeon = {
    id: STARTER_DUNGEON,
    name: 'First Cellar',
    description: 'Something lives under the stairs.',
    tileset: BORROWED.tileset,
    floors: 2,
    difficulty: 1,
    size: { first: 15, last: 19 },
    enemies: [STARTER_MONSTER],
    order: 0,
  };

  const files: [string, unknown][] = [
    linked('pack', { id, name, version: '1.0', formatVersion: FORMAT_VERSION, needs: ['core'] }),
    linked('dungeons', { version: FORMAT_VERSION, dungeons: [dungeon] }),
    linked('monsters', { version: FORMAT_VERSION, monsters: [starterMonster()] }),
    ...[...jsonSchemaFiles()].map(([file, schema]): [string, unknown] => [
      `${SCHEMAS_FOLDER}/${file}`,
      schema,
    ]),
  ];
  return new Map(files.map(([path, value]) => [path, async () => encodeJson(value)]));
}

function linked(stem: string, fields: object): [string, unknown] {
  return [`${stem}.json`, { $schema: `./${SCHEMAS_FOLDER}/${stem}.schema.json`, ...fields }];
}

function starterMonster() {
  return {
    id: STARTER_MONSTER,
    displayName: 'Cellar Lurker',
    archetype: 'Melee',
    sprite: BORROWED.sprite,
    stats: {
      maxHealth: 24,
      moveSpeed: 2.5,
      attackDamage: 6,
      attackRange: 1,
      detectionRange: 6,
      attackCooldown: 1.5,
    },
    ai: { behavior: 'Patrol', aggroRadius: 7, chaseSpeed: 3.5, giveUpTime: 5 },
    loot: { goldMin: 5, goldMax: 15 },
  };
}
