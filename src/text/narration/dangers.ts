import { isAdjacent } from '../../core/cell.ts';
import { ahead, DIRECTIONS, type Direction, directionToward } from '../../core/direction.ts';
import { indexOf } from '../../core/grid.ts';
import { leastBy } from '../../core/numbers.ts';
import { EnemyState, hasState } from '../../game/enemy-state.ts';
import type { Mark, Perception, SeenEnemy } from '../../game/perception.ts';
import {
  canStep,
  flashCharge,
  isHazardAt,
  isOccupied,
  stepsBefore,
  terrainAt,
  threatens,
  ticksToSpark,
} from '../../pilot/ground.ts';
import { Router } from '../../pilot/routes.ts';
import { enemyName } from '../branches.ts';
import { directionWord, type NarrationContext, nearestFirst, placeWords, routeWords } from './places.ts';

const router = new Router();

function attacksIn(seen: Perception): Mark[] {
  return seen.marks.filter(({ kind }) => kind === 'attack');
}

function makerOf({ actor }: Mark, { enemies }: Perception): SeenEnemy | undefined {
  return enemies.find(({ id }) => id === actor);
}

function blowWords(mark: Mark, { seen, text }: NarrationContext): string {
  const maker = makerOf(mark, seen);

  if (mark.skill) return text.name('skills', mark.skill.id);
  if (maker) return text.say('spoken-blow', { name: text.name('monsters', maker.monster.id) });
  return text.say(mark.actor < 0 ? 'spoken-burst' : 'log-something');
}

function blowOf(mark: Mark, context: NarrationContext) {
  const { tick, hero } = context.seen;
  return { skill: blowWords(mark, context), steps: stepsBefore(mark.landsAt, tick, hero) };
}

/** The verbs that are ready, and could reach the attacker. */
function answerSentences(attacker: SeenEnemy | undefined, { seen, text }: NarrationContext): string[] {
  const { hero, tick } = seen;
  if (!attacker || !isAdjacent(attacker, hero)) return [];

  const { heavy, flying, blind } = attacker.monster.traits;
  const answers = [
    hero.shoveReadyAt <= tick && !heavy && !attacker.boss && text.say('action-shove'),
    hero.vaultReadyAt <= tick && !flying && text.say('action-vault'),
    flashCharge(seen) === 1 && !blind && text.say('hud-lantern-charged'),
  ].filter(Boolean);
  return answers.length > 0 ? [text.say('spoken-answers', { answers: answers.join(', ') })] : [];
}

function escapeSentence(
  stepsLeft: number,
  attacker: SeenEnemy | undefined,
  context: NarrationContext,
): string {
  const { seen, text } = context;
  const { map, hero } = seen;
  const marked = new Set(attacksIn(seen).flatMap(({ cells }) => cells.map((cell) => indexOf(map, cell))));

  const sides = DIRECTIONS.filter((direction) => {
    const cell = ahead(hero, direction);
    const isClear = !marked.has(indexOf(map, cell)) && !isOccupied(seen, cell) && !isHazardAt(seen, cell);
    return isClear && canStep(map, hero, direction);
  });
  if (sides.length > 0) {
    // A step aside comes first, since an attacker follows one who only backs off.
    const isBack = (side: Direction) => Number(side === attacker?.facing);
    const ways = sides.sort((a, b) => isBack(a) - isBack(b)).map((side) => directionWord(side, text));
    return text.say('spoken-safe', { ways: ways.join(', ') });
  }

  const obstacles = [...seen.enemies, ...seen.ripples, ...seen.things.filter(({ kind }) => kind === 'trap')];
  const tolls = new Map(obstacles.map((cell) => [indexOf(map, cell), Number.POSITIVE_INFINITY]));
  const route = router.nearest(seen, (index) => !marked.has(index), tolls, stepsLeft);
  return route ? text.say('spoken-safe', { ways: routeWords(route, context) }) : text.say('spoken-no-escape');
}

/** The soonest blow that will land where the hero stands, and the way out of it. */
export function dangerSentences(context: NarrationContext): string[] {
  const { seen, text } = context;
  const underfoot = attacksIn(seen).filter((mark) => threatens(mark, seen.hero));
  const soonest = leastBy(underfoot, ({ landsAt }) => landsAt);
  if (!soonest) return [];

  const blow = blowOf(soonest, context);
  const attacker = makerOf(soonest, seen);
  const isStuck = seen.hero.statuses.some(
    ({ name, endsAt }) => context.content.statuses.find(name)?.roots && endsAt >= soonest.landsAt,
  );
  return [
    text.say('spoken-danger', blow),
    isStuck ? text.say('spoken-no-escape') : escapeSentence(blow.steps, attacker, context),
    ...answerSentences(attacker, context),
  ];
}

/** The blows that will land elsewhere, so that the hero does not walk into one. */
export function markSentences(context: NarrationContext): string[] {
  const { seen, text } = context;
  const elsewhere = attacksIn(seen).filter((mark) => !threatens(mark, seen.hero));

  return elsewhere.flatMap((mark) => {
    const [nearest] = nearestFirst(mark.cells, seen);
    const sides = mark.cells
      .filter((cell) => isAdjacent(cell, seen.hero))
      .map((cell) => directionWord(directionToward(seen.hero, cell), text));
    const blow = blowOf(mark, context);

    if (sides.length > 0) return text.say('spoken-mark-beside', { ...blow, ways: sides.join(', ') });
    return nearest ? text.say('spoken-mark', { ...blow, place: placeWords(nearest, context) }) : [];
  });
}

/** Only on charged floor, or beside it. */
export function sparkSentences({ seen, text }: NarrationContext): string[] {
  const { map, hero, beat, tick } = seen;
  const near = [hero, ...DIRECTIONS.map((direction) => ahead(hero, direction))];
  if (!beat || !near.some((cell) => terrainAt(map, cell) === 'charged')) return [];

  const sparksAt = tick + (ticksToSpark(seen) || beat.period);
  return [text.say('spoken-spark', { steps: stepsBefore(sparksAt, tick, hero) })];
}

function intentWords(enemy: SeenEnemy, context: NarrationContext): string {
  const { seen, text } = context;
  const mark = seen.marks.find(({ actor }) => actor === enemy.id);
  const [landing] = mark?.cells ?? [];

  if (enemy.lunge || (mark?.kind === 'attack' && !mark.skill)) return text.say('spoken-intent-lunge');
  if (mark?.skill) return text.say('spoken-intent-skill', { skill: text.name('skills', mark.skill.id) });
  if (landing) return text.say('spoken-intent-teleport', { place: placeWords(landing, context) });
  return text.say(`spoken-intent-${enemy.awareness}`, { direction: directionWord(enemy.facing, text) });
}

export function enemySentence(enemy: SeenEnemy, context: NarrationContext): string {
  const { text } = context;
  const facts = [
    text.say('spoken-enemy-health', { health: Math.ceil(enemy.health) }),
    enemy.shield > 0 && text.say('spoken-enemy-shield', { shield: Math.ceil(enemy.shield) }),
    hasState(enemy, EnemyState.INVULNERABLE) && text.say('hud-invulnerable'),
    enemy.armour && text.say(`hud-armour-${enemy.armour.state}`, { hits: enemy.armour.hitsLeft }),
    ...enemy.statuses.map(({ name }) => text.name('statuses', name)),
    !enemy.lit && text.say('spoken-enemy-dark'),
    enemy.carriesKey && text.say('spoken-enemy-key'),
    intentWords(enemy, context),
  ];

  return text.say('spoken-enemy', {
    name: enemyName(enemy, text),
    place: placeWords(enemy, context),
    facts: facts.filter(Boolean).join(', '),
  });
}

/** The nearest on foot comes first. */
export function soundSentences(context: NarrationContext): string[] {
  return context.seen.ripples
    .toSorted((a, b) => a.steps - b.steps)
    .map((ripple) =>
      context.text.say('spoken-sound', { place: placeWords(ripple, context), steps: ripple.steps }),
    );
}
