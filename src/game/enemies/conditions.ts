import type { Conditions } from '../../content/schemas/behaviors.ts';
import { aroundHero, enemyAt, stepsFromHero } from '../floor/ground.ts';
import type { Game } from '../game.ts';
import type { Enemy } from '../run.ts';
import { seesHero } from './senses.ts';

type Check<Wanted> = (game: Game, enemy: Enemy, wanted: Wanted) => boolean;

/** A tree may ask for either answer: `"alert": false` holds while the enemy is not alert. */
function whether(question: (game: Game, enemy: Enemy) => boolean): Check<boolean> {
  return (game, enemy, wanted) => question(game, enemy) === wanted;
}

const CONDITIONS: { [Name in keyof Conditions]: Check<Conditions[Name]> } = {
  alert: whether((_, { mind }) => mind.awareness === 'alert'),
  searching: whether((_, { mind }) => mind.awareness === 'searching' && mind.lastKnown !== null),
  heardNoise: whether((_, { mind }) => mind.noise !== null),
  seesHero: whether(seesHero),
  awayFromPost: whether((_, { mind }) => mind.astray),
  allyIsCloser: whether(allyIsCloser),
  skillReady: whether(({ run }, enemy) => run.tick >= enemy.skillReadyAt),
  heroWithin: (game, enemy, steps) => stepsFromHero(game, enemy) <= steps,
  heroBeyond: (game, enemy, steps) => stepsFromHero(game, enemy) > steps,
  healthBelow: (_, enemy, share) => enemy.health < enemy.maxHealth * share,
  phase: (_, enemy, phase) => enemy.stateData.phase === phase,
};

export function allHold(game: Game, enemy: Enemy, when: Partial<Conditions>): boolean {
  return (Object.keys(when) as (keyof Conditions)[]).every((name) => holds(game, enemy, name, when[name]));
}

function holds<Name extends keyof Conditions>(
  game: Game,
  enemy: Enemy,
  name: Name,
  wanted: Conditions[Name] | undefined,
): boolean {
  return wanted === undefined || CONDITIONS[name](game, enemy, wanted);
}

function allyIsCloser(game: Game, enemy: Enemy): boolean {
  const way = aroundHero(game).pathToOrigin(enemy) ?? [];
  return way.slice(1).some((cell) => enemyAt(game, cell)?.mind.awareness === 'alert');
}
