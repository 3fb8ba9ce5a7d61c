import type { Content } from '../../src/content/content.ts';
import { DEFAULT_ID } from '../../src/content/kinds.ts';
import { sameCell } from '../../src/core/cell.ts';
import { OPPOSITE } from '../../src/core/direction.ts';
import { countBodies } from '../../src/game/director/budget.ts';
import { spawnEnemy } from '../../src/game/director/spawn.ts';
import type { Game } from '../../src/game/game.ts';
import type { SpawnPoint } from '../../src/game/run.ts';
import { plainStart, startRun } from '../../src/game/start.ts';
import { awaitsCommand, step } from '../../src/game/step.ts';
import { DistanceField } from '../../src/world/distances.ts';
import { contentWith, shipped } from '../../test/support/content.ts';
import { type Growth, inputFor, timeBoth } from '../harness.ts';

interface Crowd {
  side: number;
  enemies: number;
}

const ORDINARY: Crowd = { side: 41, enemies: 8 };
const WIDE: Crowd = { side: 255, enemies: 8 };
const THRONGED: Crowd = { side: 255, enemies: 200 };

/** Cost may grow twice as fast as the number of enemies, and area earns it nothing. */
const LEEWAY = 2;
const TICKS = 600;
const WARM_UP_MILLISECONDS = 1000;
const ENDLESS_HEALTH = 1_000_000_000;
/** The points nearest the start are left empty, so that no patrol meets the hero. */
const SPARE_POINTS = 7;

type Post = Pick<SpawnPoint, 'x' | 'y'> & Partial<Pick<SpawnPoint, 'patrol'>>;

/** Where the enemies may stand, the best places first. */
const POSTS = {
  'on patrol': ({ run }, fromHero) =>
    run.floor.points.toSorted((a, b) => fromHero.stepsTo(b) - fromHero.stepsTo(a)),
  'round the hero': (_, fromHero) => fromHero.reachedCells().slice(1),
} satisfies Record<string, (game: Game, fromHero: DistanceField) => Post[]>;

/** Only `step` is timed. The hero paces to and fro, and strikes whoever is in the way. */
export async function measureCrowd(): Promise<Growth[]> {
  return [
    await againstOrdinary(WIDE, 'on patrol'),
    await againstOrdinary(THRONGED, 'on patrol'),
    await againstOrdinary(THRONGED, 'round the hero'),
  ];
}

async function againstOrdinary(crowd: Crowd, where: keyof typeof POSTS): Promise<Growth> {
  const large = populate(await contentFor(crowd), crowd, where);
  const ordinary = populate(await contentFor(ORDINARY), ORDINARY, where);
  const times = timeBoth({
    ours: ticker(large),
    theirs: ticker(ordinary),
    inputs: TICKS,
    warmUpMilliseconds: WARM_UP_MILLISECONDS,
  });

  requireAwake(large, crowd);
  requireAwake(ordinary, ORDINARY);

  const describe = ({ side, enemies }: Crowd) => `${side}×${side}, ${enemies} enemies ${where}`;
  return {
    kind: 'growth',
    work: `One tick, ${describe(crowd)}`,
    peer: `our own ${describe(ORDINARY)}`,
    ...times,
    ratio: times.oursMicroseconds / times.peerMicroseconds,
    atMost: (LEEWAY * crowd.enemies) / ORDINARY.enemies,
  };
}

async function contentFor({ side, enemies }: Crowd): Promise<Content> {
  const usual = shipped.maze_configs.get(DEFAULT_ID);
  const points = enemies + SPARE_POINTS;
  const size = { width: side, height: side };

  return contentWith({
    'crowd.json': {
      maze_configs: [
        { ...usual, ...size, id: 'crowd', minEnemySpawnPoints: points, maxEnemySpawnPoints: points },
      ],
      dungeons: [{ id: 'crowd', name: 'Crowd', floors: 1, mazes: ['crowd'] }],
    },
  });
}

/** Nobody can die and the director has no points left, so the numbers hold for as long as the timing lasts. */
function populate(content: Content, { enemies }: Crowd, where: keyof typeof POSTS): Game {
  const game = startRun(content, plainStart(content, { dungeon: 'crowd', seed: 'bench' }));
  const { hero, floor } = game.run;
  const posts: Post[] = POSTS[where](game, new DistanceField(game.cache.grid).measureFrom(hero));

  floor.points = [];
  hero.maxHealth = ENDLESS_HEALTH;
  hero.health = ENDLESS_HEALTH;

  for (const [turn, post] of posts.slice(0, enemies).entries()) {
    const monster = inputFor(game.cache.design.enemies, turn).id;
    // A boss stays awake however far off it is.
    spawnEnemy(game, { monster, at: post, patrol: post.patrol, origin: 'boss', maxHealth: ENDLESS_HEALTH });
  }
  return game;
}

function ticker(game: Game): () => number {
  const { hero, floor } = game.run;
  const outward = hero.facing;

  return () => {
    const direction = sameCell(hero, floor.start) ? outward : OPPOSITE[outward];
    return 1 + step(game, awaitsCommand(game) ? { type: 'move', direction } : undefined).length;
  };
}

function requireAwake(game: Game, { enemies }: Crowd): void {
  const { outcome, prompt } = game.run;

  if (outcome !== 'playing' || prompt) throw new Error('The clock stopped during the timing.');
  if (countBodies(game) < enemies)
    throw new Error(`Only ${countBodies(game)} of ${enemies} enemies are awake.`);
}
