import type { Conditions } from '../../content/schemas/behaviors.ts';
import { areFriends } from '../actors/actor.ts';
import { isReady } from '../actors/timing.ts';
import { EnemyState, hasState } from '../enemy-state.ts';
import { creatureAt } from '../floor/ground.ts';
import type { Game } from '../game.ts';
import type { Creature } from '../run.ts';
import { seesTarget } from './senses.ts';
import { around, stepsToTarget, targetOf } from './targets.ts';

type Check<Wanted> = (game: Game, creature: Creature, wanted: Wanted) => boolean;

/** A tree may ask for either answer: `"alert": false` holds while the creature is not alert. */
function whether(question: (game: Game, creature: Creature) => boolean): Check<boolean> {
  return (game, creature, wanted) => question(game, creature) === wanted;
}

const CONDITIONS: { [Name in keyof Conditions]: Check<Conditions[Name]> } = {
  alert: whether((_, { mind }) => mind.awareness === 'alert'),
  searching: whether((_, { mind }) => mind.awareness === 'searching' && mind.lastKnown !== null),
  heardNoise: whether((_, { mind }) => mind.noise !== null),
  seesHero: whether(seesTarget),
  awayFromPost: whether((_, { mind }) => mind.astray),
  allyIsCloser: whether(allyIsCloser),
  skillReady: whether((game, creature) => isReady(game, creature, 'skill')),
  heroWithin: (game, creature, steps) => stepsToTarget(game, creature) <= steps,
  heroBeyond: (game, creature, steps) => stepsToTarget(game, creature) > steps,
  healthBelow: (_, creature, share) => creature.health < creature.maxHealth * share,
  phase: (_, creature, phase) => creature.stateData.phase === phase,
};

export function allHold(game: Game, creature: Creature, when: Partial<Conditions>): boolean {
  return (Object.keys(when) as (keyof Conditions)[]).every((name) => holds(game, creature, name, when[name]));
}

function holds<Name extends keyof Conditions>(
  game: Game,
  creature: Creature,
  name: Name,
  wanted: Conditions[Name] | undefined,
): boolean {
  return wanted === undefined || CONDITIONS[name](game, creature, wanted);
}

function allyIsCloser(game: Game, creature: Creature): boolean {
  const way = around(game, targetOf(game, creature)).pathToOrigin(creature) ?? [];
  return way.slice(1).some((cell) => {
    const other = creatureAt(game, cell);
    // One that cannot be hurt lets it by, so there is no need to go round.
    return (
      other?.mind.awareness === 'alert' &&
      areFriends(other, creature) &&
      !hasState(other, EnemyState.INVULNERABLE)
    );
  });
}
